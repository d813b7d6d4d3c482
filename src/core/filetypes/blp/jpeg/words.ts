import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tooManyJpegScans: [
    'The JPEG data has more than the limit of {{limit}} passes.',
    'JPEG 数据的扫描次数超过了 {{limit}} 次的上限。',
    'JPEG 資料的掃描次數超過了 {{limit}} 次的上限。',
  ],
});
