import { defineWords } from '../../base/wording';

export const words = defineWords({
  quoteInCell: [
    'The game cannot read a straight quote (") in a cell. Use “ and ” instead.',
    '游戏无法正确读取单元格里的半角引号（"）。请改用全角引号（“”）。',
    '遊戲無法正確讀取儲存格裡的半形引號（"）。請改用全形引號（“”）。',
  ],
  emojiInCell: [
    'A character above U+FFFF, such as an emoji, makes the game lose another one of the table.',
    'U+FFFF 以上的字符（例如表情符号）会让游戏丢失表格里的另一个字符。',
    'U+FFFF 以上的字元（例如表情符號）會讓遊戲遺失表格裡的另一個字元。',
  ],
});
