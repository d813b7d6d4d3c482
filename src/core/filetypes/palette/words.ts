import { defineWords } from '../../base/wording';

export const words = defineWords({
  notAPalette: [
    'This file holds no palette of a kind that Reliquary knows.',
    '这个文件里没有 Reliquary 认识的调色板。',
    '這個檔案裡沒有 Reliquary 認識的調色盤。',
  ],
});
