import { defineWords } from '../../base/wording';

export const words = defineWords({
  oneLine: ['This text must be one line.', '此文本只能有一行。', '此文字只能有一行。'],
  missingCodes: ['The translation lacks {{codes}}', '译文缺少 {{codes}}', '譯文缺少 {{codes}}'],
  otherPlaceholders: [
    'The game fills placeholders in order. The original has {{wanted}}; the translation has {{found}}',
    '游戏按顺序填入占位符。原文为 {{wanted}}，译文为 {{found}}',
    '遊戲依序填入預留位置。原文為 {{wanted}}，譯文為 {{found}}',
  ],
  compared: [
    'The script compares something with the original text, so translating it may break a trigger.',
    '脚本会拿原文做比较，翻译后可能导致触发器失效。',
    '腳本會拿原文做比較，翻譯後可能導致觸發器失效。',
  ],
  notEncodable: [
    'This file is in {{encoding}}, which has no “{{character}}”.',
    '此文件使用 {{encoding}} 编码，其中没有“{{character}}”。',
    '此檔案使用 {{encoding}} 編碼，其中沒有「{{character}}」。',
  ],
  twoTranslations: [
    'Row {{row}} gives the same original another translation, and the ids do not say which belongs where.',
    '第 {{row}} 行对同一原文给出了不同的译文，且无法从 id 判断各自的位置。',
    '第 {{row}} 列對同一原文給出了不同的譯文，且無法從 id 判斷各自的位置。',
  ],
  noSuchOriginal: [
    'The archive does not show this original text.',
    '资源包中没有这段原文。',
    '資源包中沒有這段原文。',
  ],
});
