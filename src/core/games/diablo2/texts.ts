import type { GameTexts } from '../../contracts/playerTexts';

export const LANGUAGES = ['eng', 'deu', 'fra', 'esp', 'ita', 'pol', 'rus', 'jpn', 'kor', 'chi'];
const TABLES = ['string', 'expansionstring', 'patchstring'];
const COLORS = {
  0: '#ffffff',
  1: '#ff4d4d',
  2: '#00ff00',
  3: '#6969ff',
  4: '#c7b377',
  5: '#8c8c8c',
  7: '#d0c27d',
  8: '#ffa800',
  9: '#ffff64',
  ':': '#008000',
  ';': '#ae00ff',
};

export default {
  files: [
    ...LANGUAGES.flatMap((language) => TABLES.map((table) => `data/local/lng/${language}/${table}.tbl`)),
    // Fonts have files of this extension too.
    /^(?!.*\bfont).*\.tbl$/i,
  ],
  markup: {
    codes: /ÿc./g,
    colors: Object.fromEntries(Object.entries(COLORS).map(([code, color]) => [`ÿc${code}`, color])),
  },
} satisfies GameTexts;
