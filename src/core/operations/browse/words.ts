import { defineWords } from '../../base/wording';

export const words = defineWords({
  tooManyChoices: [
    'The braces of this pattern give more than {{limit}} choices.',
    '此模式的花括号展开后超过 {{limit}} 种组合。',
    '此模式的大括號展開後超過 {{limit}} 種組合。',
  ],
});
