import { defineWords } from '../../base/wording';

export const words = defineWords({
  unconverted: [
    'Not converted, and extracted as they are',
    '未能转换，已按原样解压',
    '未能轉換，已依原樣解壓',
  ],
});
