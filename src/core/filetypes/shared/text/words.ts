import { defineWords } from '../../../base/wording';

export const words = defineWords({
  tooManyLines: [
    'The text has more than the limit of {{limit}} lines.',
    '文本超过了 {{limit}} 行的上限。',
    '文字超過了 {{limit}} 行的上限。',
  ],
  textLacksCharacter: [
    'The encoding {{encoding}} has no “{{character}}” ({{codePoint}}).',
    '{{encoding}} 编码里没有“{{character}}”（{{codePoint}}）。',
    '{{encoding}} 編碼裡沒有「{{character}}」（{{codePoint}}）。',
  ],
});
