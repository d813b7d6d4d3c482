import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  saveAs: ['Convert to', '转换为', '轉換為'],
});
