import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  notCopied: [
    'Nothing was copied: the browser keeps the clipboard from this page.',
    '没有复制：浏览器不允许此页面访问剪贴板。',
    '沒有複製：瀏覽器不允許此頁面存取剪貼簿。',
  ],
  copyUtf16: ['Copy as UTF-16', '按 UTF-16 复制', '按 UTF-16 複製'],
});
