import { defineWords } from '../../base/wording';

export const words = defineWords({
  quoteInValue: [
    'Here a text with a straight double quote cannot start with it, nor hold a comma or “//”. Use curly quotes.',
    '此处含有英文双引号的文本不能以它开头，也不能再含英文逗号或“//”。请改用中文引号。',
    '此處含有半形雙引號的文字不能以它開頭，也不能再含半形逗號或「//」。請改用全形引號。',
  ],
});
