import { defineWords } from '../../core/base/wording';

export const words = defineWords({
  saved: ['saved', '已保存', '已儲存'],
  inLastSave: [
    '{{change}}, and in the last save',
    '{{change}}，已包含在上次保存中',
    '{{change}}，已包含在上次儲存中',
  ],
  partNotLoaded: [
    'A part of Reliquary could not be loaded. Check your connection. Your changes are kept.',
    'Reliquary 的一部分没能加载。请检查网络。你的修改都还在。',
    'Reliquary 的一部分沒能載入。請檢查網路。你的修改都還在。',
  ],
});
