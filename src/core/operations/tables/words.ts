import { defineWords } from '../../base/wording';

export const words = defineWords({
  isNoTable: ['{{path}} is not a table.', '{{path}} 不是表格。', '{{path}} 不是表格。'],
  rowGone: [
    'The table was changed from elsewhere, and no longer has that row.',
    '表格已被其他操作更改，那一行已不存在。',
    '表格已被其他操作變更，那一列已不存在。',
  ],
  columnGone: [
    'The table was changed from elsewhere, and no longer has the column “{{name}}”.',
    '表格已被其他操作更改，“{{name}}”列已不存在。',
    '表格已被其他操作變更，「{{name}}」欄已不存在。',
  ],
  notARowId: [
    'Row {{row}} of the CSV has “{{text}}” as its row id. Keep the id as it was exported, or leave it empty for a new row.',
    'CSV 第 {{row}} 行的 (row id) 是“{{text}}”。请保持导出时的内容不变；新增的行请留空。',
    'CSV 第 {{row}} 列的 (row id) 是「{{text}}」。請保持匯出時的內容不變；新增的列請留空。',
  ],
  repeatedRowId: [
    'Rows {{row}} and {{other}} of the CSV have the same row id. Empty it in the one that is new.',
    'CSV 第 {{row}} 行和第 {{other}} 行的 (row id) 相同。请清空新增那一行的 (row id)。',
    'CSV 第 {{row}} 列和第 {{other}} 列的 (row id) 相同。請清空新增那一列的 (row id)。',
  ],
  rowsUnclear: [
    'Some rows of the CSV have no row id, and neither their names nor their places say which row each one is.',
    'CSV 中有些行没有 (row id)，而且从名称和位置都无法确定它们对应表格的哪一行。',
    'CSV 中有些列沒有 (row id)，而且從名稱和位置都無法確定它們對應表格的哪一列。',
  ],
  changedSinceExport: [
    'The table has changed since this CSV was exported, so its rows may have moved.',
    '导出这个 CSV 之后表格已被更改，各行的位置可能已经变动。',
    '匯出這個 CSV 之後表格已被變更，各列的位置可能已經變動。',
  ],
  unclearNumber: [
    '“{{text}}” can be read as more than one number. Write it without thousands separators, and any decimals after a point.',
    '“{{text}}”可以理解为不止一个数。请去掉千位分隔符，小数请用小数点。',
    '「{{text}}」可以理解為不只一個數。請去掉千位分隔符號，小數請用小數點。',
  ],
});
