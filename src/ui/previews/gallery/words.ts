import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  selected: ['{{count}} selected', '已选 {{count}} 个', '已選取 {{count}} 個'],
  howToSelect: [
    'Select with Ctrl+click, Shift+click or the arrow keys',
    '按住 Ctrl 或 Shift 单击，或用方向键来选择',
    '按住 Ctrl 或 Shift 點按，或用方向鍵來選取',
  ],
  exportShown: ['Export these as PNG', '将这些导出为 PNG', '將這些匯出為 PNG'],
  exportSelected: ['Export selected as PNG', '将所选导出为 PNG', '將所選項目匯出為 PNG'],
  modelsLeftOut: [
    '{{count}} models are not exported',
    '{{count}} 个模型不会导出',
    '{{count}} 個模型不會匯出',
    '1 model is not exported',
  ],
});
