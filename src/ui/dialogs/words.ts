import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  affects: [
    'This moves {{count}} files.',
    '将移动 {{count}} 个文件。',
    '將移動 {{count}} 個檔案。',
    'This moves 1 file.',
  ],
  affectsShown: [
    'This moves the {{count}} files that the filter shows. Those that it hides stay where they are.',
    '将移动筛选显示的 {{count}} 个文件，被隐藏的文件留在原处。',
    '將移動篩選顯示的 {{count}} 個檔案，被隱藏的檔案留在原處。',
    'This moves the 1 file that the filter shows. Those that it hides stay where they are.',
  ],
  applyChoice: ['Apply', '应用', '套用'],
});
