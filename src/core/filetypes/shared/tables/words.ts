import type { Words } from '../../../base/wording';

export const words = {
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
} as const satisfies Words;
