import { defineWords } from '../../../base/wording';

export const words = defineWords({
  belowLimit: [
    'The game’s editor takes nothing below {{limit}} here.',
    '游戏的编辑器在此处不接受小于 {{limit}} 的值。',
    '遊戲的編輯器在此處不接受小於 {{limit}} 的值。',
  ],
  aboveLimit: [
    'The game’s editor takes nothing above {{limit}} here.',
    '游戏的编辑器在此处不接受大于 {{limit}} 的值。',
    '遊戲的編輯器在此處不接受大於 {{limit}} 的值。',
  ],
  notASwitch: [
    'This is a switch: 1 for on, or 0 for off.',
    '这是一个开关：1 为开，0 为关。',
    '這是一個開關：1 為開，0 為關。',
  ],
  itemsLimit: [
    'The game’s editor takes no more than {{limit}} in this list.',
    '游戏的编辑器在此列表中最多接受 {{limit}} 项。',
    '遊戲的編輯器在此清單中最多接受 {{limit}} 項。',
  ],
  notOneKey: [
    'A hotkey is one letter or digit.',
    '快捷键只能是一个字母或数字。',
    '快速鍵只能是一個字母或數字。',
  ],
  notAnOption: [
    '“{{text}}” is none of this field’s choices: {{options}}.',
    '“{{text}}”不是此字段的选项：{{options}}。',
    '「{{text}}」不是此欄位的選項：{{options}}。',
  ],
  onlyOneItem: [
    'This field takes one value, not a list.',
    '此字段只接受一个值，不接受列表。',
    '此欄位只接受一個值，不接受清單。',
  ],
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
  tooManyCharacters: [
    'The text has {{found}} characters; there is room for {{limit}}.',
    '文本有 {{found}} 个字符，最多只能容纳 {{limit}} 个。',
    '文字有 {{found}} 個字元，最多只能容納 {{limit}} 個。',
  ],
  noStringTable: [
    'This archive has no {{path}}, nor one of another language. Add the game’s own first.',
    '此资源包里没有 {{path}}，也没有其他语言的对应文件。请先加入游戏自带的那一个。',
    '此資源包裡沒有 {{path}}，也沒有其他語言的對應檔案。請先加入遊戲內附的那一個。',
  ],
  whereColumn: ['Where', '位置', '位置'],
  textColumn: ['Text', '文本', '文字'],
  keyColumn: ['Key', '键', '鍵'],
  pathColumn: ['Path', '路径', '路徑'],
  flagColumn: ['Flag', '标志', '旗標'],
});
