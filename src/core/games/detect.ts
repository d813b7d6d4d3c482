import type { Archive } from '../contracts/archive';
import type { ContainerId } from '../contracts/container';
import type { Game } from '../contracts/game';
import { GAMES, gamesReading } from './registry';

const SAMPLED_NAMES = 2000;

/** The game with the most of its telltale files in the archive, or else with the most names like its own. */
export function detectGame(archive: Archive): Game | undefined {
  const names = archive.entries.slice(0, SAMPLED_NAMES).flatMap((entry) => entry.rawName ?? []);
  let best: { game?: Game; evidence: number } = { evidence: 0 };
  for (const game of gamesReading(archive.container.id)) {
    const { files = [], names: pattern, versions } = game.signs ?? {};
    if (versions && !versions.includes(archive.version ?? 0)) continue;
    const evidence =
      files.filter((name) => archive.find(name).length > 0).length * (SAMPLED_NAMES + 1) +
      names.filter((name) => pattern?.test(name)).length;
    if (evidence > best.evidence) best = { game, evidence };
  }
  return best.game;
}

export function gameOfArchiveName(fileName: string): Game | undefined {
  return GAMES.find(({ signs }) => signs?.archiveNames?.test(fileName));
}

/** For an archive whose files do not tell: the game that has archives so named, or the only one that loads it. */
export function gameByFileName(fileName: string, container: ContainerId): Game | undefined {
  const loading = GAMES.filter((game) => game.loadRank?.(fileName, false));
  const game = gameOfArchiveName(fileName) ?? (loading.length === 1 ? loading[0] : undefined);
  return gamesReading(container).find((each) => each === game);
}
