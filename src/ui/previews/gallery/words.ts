import { defineWords } from '../../../core/base/wording';

export const words = defineWords({
  selected: ['{{count}} selected', '已选 {{count}} 个', '已選取 {{count}} 個'],
  howToSelect: [
    'Select with Ctrl+click, Shift+click or the arrow keys',
    '按住 Ctrl 或 Shift 单击，或用方向键来选择',
    '按住 Ctrl 或 Shift 點按，或用方向鍵來選取',
  ],
  missingPalette: [
    'Sprites are grey, since their palette is missing. It is in the game’s {{archive}}: open that too, or drop a palette file here.',
    '缺少调色板，因此精灵图是灰色的。调色板在游戏的 {{archive}} 里：请同时打开它，或把调色板文件拖到这里。',
    '缺少調色盤，因此精靈圖是灰色的。調色盤在遊戲的 {{archive}} 裡：請同時開啟它，或把調色盤檔案拖到這裡。',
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
