import { defineWords } from '../../base/wording';

export const words = defineWords({
  quoteInFrame: [
    'A frame’s text cannot hold a straight double quote. Use curly quotes.',
    '界面框架的文本不能包含英文双引号，请改用中文引号。',
    '介面框架的文字不能包含半形雙引號，請改用全形引號。',
  ],
});
