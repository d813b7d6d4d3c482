import type { Words } from '../core/base/wording';

export const words = {
  blocked: [
    'The browser blocked this file as unsafe. Extract it in a zip instead.',
    '浏览器认为此文件不安全，已将其拦截。请改为解压成 zip。',
    '瀏覽器認為此檔案不安全，已將其封鎖。請改為解壓縮成 zip。',
  ],
} as const satisfies Words;
