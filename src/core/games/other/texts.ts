import type { GameTexts } from '../../contracts/playerTexts';

/** For files that came without what tells their game. */
export default {
  files: [/\.(wts|w3[ifutahqbd]|fdf|tbl|chk|csv|xml)$/i],
  markup: { codes: /\|c[\da-f]{2}(?<rgb>[\da-f]{6})|\|r|ÿc.|<\d\d?>/gi, colors: { '|r': '' } },
} satisfies GameTexts;
