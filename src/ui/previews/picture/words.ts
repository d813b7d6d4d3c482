import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  saveAs: ['Convert to', '转换为', '轉換為'],
  ignoreAlpha: ['Ignore transparency', '忽略透明度', '忽略透明度'],
});
