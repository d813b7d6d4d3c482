import { defineWords } from '../../base/wording';

export const words = defineWords({
  dc6FrameTooLarge: [
    'A frame is {{width}} × {{height}}. Diablo II draws frames of at most 256 × 256, so scale it down.',
    '有一帧为 {{width}} × {{height}}，而《暗黑破坏神 II》最大只能绘制 256 × 256 的帧，请将它缩小。',
    '有一幀為 {{width}} × {{height}}，而《暗黑破壞神 II》最大只能繪製 256 × 256 的幀，請將它縮小。',
  ],
});
