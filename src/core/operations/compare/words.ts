import { defineWords } from '../../base/wording';

export const words = defineWords({
  column: ['Column {{number}}', '第 {{number}} 列', '第 {{number}} 欄'],
  columnCells: [
    '{{count}} cells of column {{number}}',
    '第 {{number}} 列的 {{count}} 个单元格',
    '第 {{number}} 欄的 {{count}} 個儲存格',
  ],
  outdated: [
    'This comparison has not yet taken in the latest changes.',
    '此比较尚未包含最新的更改。',
    '此比較尚未納入最新的變更。',
  ],
  again: ['Compare again', '重新比较', '重新比較'],
  everyCell: ['Show every cell', '显示所有单元格', '顯示所有儲存格'],
  movedColumns: [
    '{{count}} columns moved from column {{from}} to {{to}}',
    '{{count}} 列从第 {{from}} 列移到第 {{to}} 列',
    '{{count}} 欄從第 {{from}} 欄移到第 {{to}} 欄',
    'Column {{from}} moved to {{to}}',
  ],
  movedRows: [
    '{{count}} rows moved here from row {{from}}',
    '{{count}} 行从第 {{from}} 行移到此处',
    '{{count}} 列從第 {{from}} 列移到此處',
    'Moved here from row {{from}}',
  ],
  diffTooLarge: [
    'The two texts differ in more lines than the limit of {{limit}} for a line-by-line comparison.',
    '两份文本不同的行数超过了逐行比较的上限（{{limit}} 行）。',
    '兩份文字不同的行數超過了逐行比較的上限（{{limit}} 行）。',
  ],
});
