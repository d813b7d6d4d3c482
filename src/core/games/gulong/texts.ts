import type { GameTexts } from '../../contracts/playerTexts';

export default {
  files: ['Data/localization.csv', /\.csv$/i, /\.xml$/i, /_(npc|mob)\.dat$|\.(npc|mob)$/i],
  markup: {
    codes: /#[A-Z]/g,
    // Inferred from the initials.
    colors: {
      '#W': '#ffffff',
      '#Y': '#ffff00',
      '#O': '#ffa500',
      '#R': '#ff4d4d',
      '#G': '#00ff00',
      '#B': '#6969ff',
    },
  },
} satisfies GameTexts;
