import type { Archive } from '../../contracts/archive';
import { nestingOf, type SourceRef } from '../../contracts/sourceRef';
import { hasMagic, KiB } from '../../base/bytes';
import { bufferedSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import { openSource } from '../../containers/openSource';
import { CONTAINERS } from '../../containers/registry';
import { decodeNames } from '../../containers/shared/naming';
import { detectGame } from '../../games/detect';
import { gamesReading, unknownGame } from '../../games/registry';
import { words } from './words';
import { words as containerWords } from '../../containers/shared/words';

/** What people mistake for an archive, by magic and its position. */
const LOOKALIKES: [name: string, magic: string, at: number][] = [
  ['ZIP', 'PK\x03\x04', 0],
  ['RAR', 'Rar!', 0],
  ['7-Zip', '7z\xbc\xaf', 0],
  ['Xbox ISO', 'MICROSOFT*XBOX*MEDIA', 64 * KiB],
];

function settleGame(archive: Archive): Archive {
  const assumed = archive.codePage;
  archive.game = detectGame(archive) ?? archive.game;
  if (archive.codePage !== assumed) decodeNames(archive);
  return archive;
}

export async function openArchive(ref: SourceRef): Promise<Archive> {
  if (nestingOf(ref) > LIMITS.archiveNesting) fail(words.nestedTooDeep, { limit: LIMITS.archiveNesting });
  const source = await openSource(ref);
  if (source.size === 0) fail(words.emptyFile);
  const buffered = bufferedSource(source, 4 * KiB);
  const head = await buffered.read(0, 512);
  for (const container of CONTAINERS) {
    const games = gamesReading(container.id);
    const game = games.find(({ signs }) => !signs) ?? unknownGame;
    const archive = await container.open({ container, ref, source: buffered, head, games, game });
    // A container that had to read the file in one game's way has settled the matter.
    if (archive) return archive.game === game ? settleGame(archive) : archive;
  }
  for (const [format, magic, at] of LOOKALIKES) {
    if (hasMagic(await buffered.read(at, magic.length), magic)) fail(words.otherFormat, { format });
  }
  if (source.size > LIMITS.headerSearchBytes)
    fail(words.noHeaderInReach, { limit: LIMITS.headerSearchBytes });
  return fail(containerWords.notAnArchive);
}
