export const GAMES = [
  'diablo',
  'diablo2',
  'starcraft',
  'warcraft3',
  'wow1',
  'wow2',
  'wow4',
  'starcraft2',
  'gulong',
  'other',
] as const;

/** `wow2` covers WoW 2 and 3, `wow4` covers 4 and 5, and `starcraft2` covers Heroes of the Storm. */
export type Game = (typeof GAMES)[number];
