import { defineWords } from '../../base/wording';

export const words = defineWords({
  markInCell: [
    'The game cannot read a semicolon or a double quote in an SLK cell.',
    '游戏无法读取 SLK 单元格中的半角分号或双引号。',
    '遊戲無法讀取 SLK 儲存格中的半形分號或雙引號。',
  ],
  lineBreak: [
    'An SLK cell cannot hold a line break. Write |n for one.',
    'SLK 单元格不能包含换行，请用 |n 表示换行。',
    'SLK 儲存格不能包含換行，請用 |n 表示換行。',
  ],
});
