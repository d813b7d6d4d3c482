import { defineWords } from '../../base/wording';

export const words = defineWords({
  tooLarge: [
    'The terrain is {{width}} × {{height}} tiles; the limit is {{limit}} a side.',
    '地形为 {{width}} × {{height}} 格，每边的上限是 {{limit}}。',
    '地形為 {{width}} × {{height}} 格，每邊的上限是 {{limit}}。',
  ],
});
