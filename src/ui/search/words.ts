import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  listed: ['{{count}} listed', '已列出 {{count}} 处', '已列出 {{count}} 處'],
  unopened: [
    'the files of {{count}} inner archives, such as {{path}}, are not searched until you open them',
    '未搜索 {{count}} 个内层资源包（如 {{path}}）中的文件，打开后才会搜索',
    '未搜尋 {{count}} 個內層資源包（如 {{path}}）中的檔案，開啟後才會搜尋',
    'the files of the inner archive {{path}} are not searched until you open it',
  ],
});
