import { defineWords } from '../../base/wording';

export const words = defineWords({
  otherEntVersion: [
    'This is no ENT sprite that the game reads: its version is {{version}}, not 10000.',
    '这不是游戏能读取的 ENT 精灵图：它的版本是 {{version}}，而不是 10000。',
    '這不是遊戲能讀取的 ENT 精靈圖：它的版本是 {{version}}，而不是 10000。',
  ],
  fourBits: [
    'Colours are rounded to 16 levels a channel, as this sprite stores them.',
    '颜色会按此精灵图的存储方式简化为每通道 16 级。',
    '顏色會依此精靈圖的儲存方式簡化為每個色版 16 級。',
  ],
  entFrameTooLarge: [
    'A frame is {{width}} × {{height}}. The game has room for at most 1024 × 1024, so scale it down.',
    '有一帧为 {{width}} × {{height}}，而游戏最大只能容纳 1024 × 1024，请将它缩小。',
    '有一幀為 {{width}} × {{height}}，而遊戲最大只能容納 1024 × 1024，請將它縮小。',
  ],
});
