import type { Words } from '../../core/base/wording';

export const words = {
  saved: ['saved', '已保存', '已儲存'],
  inLastSave: [
    '{{change}}, and in the last save',
    '{{change}}，已包含在上次保存中',
    '{{change}}，已包含在上次儲存中',
  ],
} as const satisfies Words;
