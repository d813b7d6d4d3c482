import { defineWords } from '../../base/wording';

export const words = defineWords({
  unconverted: [
    'Not converted to PNG, and extracted as they are',
    '未能转换为 PNG，已按原样解压',
    '未能轉換為 PNG，已依原樣解壓',
  ],
});
