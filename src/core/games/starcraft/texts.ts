import type { GameTexts } from '../../contracts/playerTexts';

/** As in a game; menus use other colours. */
const COLORS = {
  1: '',
  2: '#b8b8e8',
  3: '#dcdc3c',
  4: '#ffffff',
  5: '#847474',
  6: '#c81818',
  7: '#10fc18',
  8: '#f40404',
  14: '#0c48cc',
  15: '#2cb494',
  16: '#88409c',
  17: '#f88c14',
  21: '#703014',
  22: '#cce0d0',
  23: '#fcfc38',
  24: '#088008',
  25: '#fcfc7c',
  27: '#ecc4b0',
  28: '#4068d4',
  29: '#74a47c',
  30: '#9090b8',
  31: '#00e4fc',
};

export default {
  files: ['staredit/scenario.chk', 'rez/stat_txt.tbl', /\.chk$/i, /^rez\/.*\.tbl$/i],
  markup: {
    codes: /<([12]?\d|3[01])>/g,
    colors: Object.fromEntries(Object.entries(COLORS).map(([code, color]) => [`<${code}>`, color])),
  },
} satisfies GameTexts;
