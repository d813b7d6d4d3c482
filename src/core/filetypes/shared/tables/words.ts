import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tooManyBytes: [
    'The text takes {{found}} bytes; there is room for {{limit}}.',
    '文本占 {{found}} 字节，最多只能容纳 {{limit}} 字节。',
    '文字佔 {{found}} 位元組，最多只能容納 {{limit}} 位元組。',
  ],
  countsRows: ['This column only counts the rows.', '这一列只是行的编号。', '這一欄只是列的編號。'],
  noSuchRow: ['The table has no row {{row}}.', '表格没有第 {{row}} 行。', '表格沒有第 {{row}} 列。'],
  editTooLarge: [
    'One action can cover {{limit}} cells at most. Do it in parts.',
    '一次操作最多涉及 {{limit}} 个单元格，请分几次进行。',
    '一次操作最多涉及 {{limit}} 個儲存格，請分幾次進行。',
  ],
  idTaken: [
    'Another row has the id {{id}} already.',
    '已有另一行使用 ID {{id}}。',
    '已有另一列使用 ID {{id}}。',
  ],
  separatorInCell: [
    'A cell cannot hold a tab or a line break.',
    '单元格里不能有制表符或换行。',
    '儲存格裡不能有定位字元或換行。',
  ],
  noSuchCell: [
    'The table has no cell at row {{row}}, column {{column}}.',
    '表格的第 {{row}} 行、第 {{column}} 列没有单元格。',
    '表格的第 {{row}} 列、第 {{column}} 欄沒有儲存格。',
  ],
});
