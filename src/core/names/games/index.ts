import type { Game } from '../../archive/games';
import type { GameNames } from './gameNames';

type Loader = () => Promise<{ default: GameNames }>;

const wow: Loader = () => import('./wow');

const LOADERS: Record<Game, Loader> = {
  diablo: () => import('./diablo'),
  diablo2: () => import('./diablo2'),
  starcraft: () => import('./starcraft'),
  warcraft3: () => import('./warcraft3'),
  wow1: wow,
  wow2: wow,
  wow4: wow,
  starcraft2: () => import('./starcraft2'),
  gulong: () => import('./gulong'),
  other: () => import('./common'),
};

/** What all archives share comes first. An archive that gives no sign of its game gets every game's names. */
export function loadGameNames(game: Game): Promise<GameNames[]> {
  const loaders = new Set([LOADERS.other, ...(game === 'other' ? Object.values(LOADERS) : [LOADERS[game]])]);
  return Promise.all([...loaders].map(async (load) => (await load()).default));
}
