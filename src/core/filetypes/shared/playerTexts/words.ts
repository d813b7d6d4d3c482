import { defineWords } from '../../../base/wording';

export const words = defineWords({
  zeroCharacter: [
    'This text cannot hold the character U+0000.',
    '此文本不能包含字符 U+0000。',
    '此文字不能包含字元 U+0000。',
  ],
  tooLong: [
    'The text has {{found}} bytes; this place holds {{limit}}.',
    '文本有 {{found}} 字节，此处最多 {{limit}} 字节。',
    '文字有 {{found}} 位元組，此處最多 {{limit}} 位元組。',
  ],
  noSuchText: [
    'The file no longer has the text “{{key}}”.',
    '文件中已没有文本“{{key}}”。',
    '檔案中已沒有文字「{{key}}」。',
  ],
  fixedRows: [
    'Other data refers to these texts, so rows cannot be added or deleted here.',
    '其他数据引用了这些文本，因此不能在此添加或删除行。',
    '其他資料參照了這些文字，因此無法在此新增或刪除列。',
  ],
  placeOnly: ['This column says where the text is used.', '此列仅说明文本的用处。', '此欄僅說明文字的用處。'],
  gameCuts: [
    'The game keeps only the first {{limit}} characters of this text.',
    '游戏只保留此文本的前 {{limit}} 个字符。',
    '遊戲只保留此文字的前 {{limit}} 個字元。',
  ],
});
