import { defineWords } from '../../base/wording';

export const words = defineWords({
  needsBrowser: [
    'Only the page can convert {{format}} pictures. Here, use a PNG.',
    '只有网页版能转换 {{format}} 图片，这里请改用 PNG。',
    '只有網頁版能轉換 {{format}} 圖片，這裡請改用 PNG。',
  ],
});
