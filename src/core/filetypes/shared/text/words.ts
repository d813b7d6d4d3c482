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
  wrongPlaceholders: [
    'The game fills placeholders in order, and can crash on one that is moved or added. The original has {{wanted}}; this text has {{found}}.',
    '游戏按顺序填入占位符，调换或增加占位符可能导致崩溃。原文为 {{wanted}}，此文本为 {{found}}。',
    '遊戲依序填入預留位置，調換或增加預留位置可能導致當機。原文為 {{wanted}}，此文字為 {{found}}。',
  ],
});
