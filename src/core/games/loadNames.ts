import type { Game } from '../contracts/game';
import type { GameNames } from './gameNames';

type Loader = () => Promise<{ default: GameNames }>;

const wow: Loader = () => import('./wow/names');

const LOADERS: Record<Game, Loader> = {
  diablo: () => import('./diablo/names'),
  diablo2: () => import('./diablo2/names'),
  starcraft: () => import('./starcraft/names'),
  warcraft3: () => import('./warcraft3/names'),
  wow1: wow,
  wow2: wow,
  wow4: wow,
  starcraft2: () => import('./starcraft2/names'),
  gulong: () => import('./gulong/names'),
  other: () => import('./other/names'),
};

/** What all archives share comes first. An archive that gives no sign of its game gets every game's names. */
export function loadGameNames(game: Game): Promise<GameNames[]> {
  const loaders = new Set([LOADERS.other, ...(game === 'other' ? Object.values(LOADERS) : [LOADERS[game]])]);
  return Promise.all([...loaders].map(async (load) => (await load()).default));
}
