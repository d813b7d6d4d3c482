// Which archive a mod is for. It must fit that one's later versions too, so no single hash can say.
import { KiB } from '../../base/bytes';
import { baseName, withoutExtension } from '../../base/paths';
import { problem, refuse } from '../../base/problems';
import type { GameId } from '../../contracts/game';
import { hasContent, isNameless, itemProblem, type Item } from '../../contracts/item';
import { unknownGame } from '../../games/other';
import { GAMES } from '../../games/registry';
import { newPathProblem } from '../../operations/edit/staged';
import { localeOf } from '../../operations/merge/pending';
import type { Mod, ModBase } from '../../operations/mods/mod';
import { words } from '../../operations/mods/words';
import { EditedArchive, storedTitleOf } from '../editedArchive';
import { hashesOf, itemFor, NO_HASH, storedItemFor, type Draft } from './draft';

const LANDMARKS = 6;
/** Unrelated maps share large blank files, which pack into less than this. */
const TELLING_BYTES = 4 * KiB;

const weightOf = ({ entry }: Item): number => entry!.storedSize;

export async function baseOf({ opened, job }: Draft): Promise<ModBase> {
  const { archive, name, items } = opened;
  const isMap = archive.mapGame ? true : undefined;
  const largest = items
    .filter(
      (item) =>
        hasContent(item) &&
        !itemProblem(item) &&
        !isNameless(item) &&
        !localeOf(item) &&
        !newPathProblem(item.path),
    )
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, LANDMARKS)
    .filter((item, _, [first]) => !isMap || weightOf(item) >= Math.min(TELLING_BYTES, weightOf(first)));
  const hashOf = await hashesOf(isMap ? largest : [], job);
  const landmarks = largest.map((item) => ({ path: item.path, hash: isMap && hashOf(item) }));
  return {
    name: baseName(name),
    isMap,
    title: storedTitleOf(archive),
    landmarks: landmarks.filter(({ hash }) => hash !== NO_HASH),
  };
}

/** Without what differs between versions, as in "Isle v1.2b". */
const stemOf = (title: string): string =>
  title.toLowerCase().replace(/\|c[\da-f]{8}|\|r|v?\d+[a-z]?(?![a-z])|\P{L}/gu, '');

/** Whether the archive looks like the mod's base, whatever the mod changes. */
export async function resemblesBase(
  { name, isMap, title, landmarks }: ModBase,
  { opened, job }: Draft,
): Promise<boolean> {
  const originals = landmarks.map((landmark) => storedItemFor(opened, landmark));
  if (!isMap)
    return (
      2 *
        landmarks.map((landmark, at) => originals[at] ?? itemFor(opened, landmark)).filter(Boolean).length >=
      landmarks.length
    );
  const [wanted, found] = title
    ? [title, storedTitleOf(opened.archive) ?? '']
    : [name, opened.name].map(withoutExtension);
  if (stemOf(wanted) !== '' && stemOf(wanted) === stemOf(found)) return true;
  const hashOf = await hashesOf(originals, job);
  return landmarks.some(({ hash }, at) => hash && hash === hashOf(originals[at]));
}

export const areOtherGames = (a: GameId, b: GameId): boolean => a !== b && ![a, b].includes(unknownGame.id);

export function checkGame({ name, game, base }: Mod, opened: EditedArchive): void {
  if (!areOtherGames(game, opened.game.id)) return;
  const titles = GAMES.find(({ id }) => id === game)?.title;
  const found = problem(words.modOtherGame, { mod: name, base: base.name, game, archive: opened.name });
  const named = (language: 0 | 1 | 2): string =>
    found.wording[language].replace('{{game}}', (asGiven) => titles?.[language] ?? asGiven);
  refuse({ ...found, wording: [named(0), named(1), named(2)] });
}
