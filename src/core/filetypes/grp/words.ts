import { defineWords } from '../../base/wording';

export const words = defineWords({
  frameTooLarge: [
    'A frame is {{width}} × {{height}}; this GRP holds frames of at most {{widest}} × 255.',
    '有一帧为 {{width}} × {{height}}，而此 GRP 的帧最大为 {{widest}} × 255。',
    '有一幀為 {{width}} × {{height}}，而此 GRP 的幀最大為 {{widest}} × 255。',
  ],
  frameTooFar: [
    'A frame of a GRP must start within 255 pixels of the top left corner.',
    'GRP 的帧必须从距左上角 255 像素以内的位置开始。',
    'GRP 的幀必須從距左上角 255 像素以內的位置開始。',
  ],
  frameTooDetailed: [
    'A frame of {{width}} × {{height}} with this much detail does not fit in the 64 KB that a GRP has for one.',
    '{{width}} × {{height}} 的帧细节太多，超出了 GRP 每帧 64 KB 的容量。',
    '{{width}} × {{height}} 的幀細節太多，超出了 GRP 每幀 64 KB 的容量。',
  ],
  pastCanvas: [
    'A frame reaches past the sprite’s canvas of {{width}} × {{height}}, which the game may not draw.',
    '有一帧超出了精灵图 {{width}} × {{height}} 的画布，游戏可能无法绘制。',
    '有一幀超出了精靈圖 {{width}} × {{height}} 的畫布，遊戲可能無法繪製。',
  ],
});
