import type { Archive } from '../../contracts/archive';
import { baseName, withoutExtension } from '../../base/paths';
import type { Game } from '../../contracts/game';
import type { SaveOptions } from '../../contracts/saveTypes';
import { gameOfArchiveName } from '../../games/detect';
import { gamesReading, unknownGame } from '../../games/registry';

/** The one that the user chose, or else the one that the archive or its new name points to. */
export function gameToSaveFor({ container, game }: Archive, options: Partial<SaveOptions>): Game {
  const id =
    options.game ?? (game === unknownGame ? gameOfArchiveName(options.fileName ?? '')?.id : undefined);
  return gamesReading(container.id).find((each) => each.id === id) ?? game;
}

/** The opened name, or for a patch archive one that the game loads on top of it. */
export function suggestFileName(archive: Archive, openedName: string, options: Partial<SaveOptions>): string {
  const name = baseName(openedName);
  if (!options.onlyChanges) return name;
  const stem = withoutExtension(name);
  const { patchNames = [] } = gameToSaveFor(archive, options);
  return (
    patchNames.find((each) => each.toLowerCase() !== name.toLowerCase()) ??
    `${stem}-changes${name.slice(stem.length)}`
  );
}
