import { defineWords } from '../../base/wording';

export const words = defineWords({
  closingBrace: [
    'A text of the wts file cannot hold “}”: the game would take it for the end.',
    'wts 文件中的文本不能包含“}”：游戏会把它当作结尾。',
    'wts 檔案中的文字不能包含「}」：遊戲會把它當作結尾。',
  ],
  longText: [
    'Texts of more than {{limit}} bytes are known to break saved games.',
    '已知超过 {{limit}} 字节的文本会损坏存档。',
    '已知超過 {{limit}} 位元組的文字會損壞存檔。',
  ],
  unclosed: [
    'No text can be added to {{path}}, because its last one lacks its “}”.',
    '无法向 {{path}} 添加文本，因为其最后一条缺少“}”。',
    '無法在 {{path}} 新增文字，因為其最後一則缺少「}」。',
  ],
});
