import { hasMagic, KiB } from '../../base/bytes';
import { LIMITS } from '../../base/limits';
import { fail, refuse } from '../../base/problems';
import { bufferedSource } from '../../base/source';
import { openSource } from '../../containers/openSource';
import { CONTAINERS } from '../../containers/registry';
import { decodeNames } from '../../containers/shared/naming';
import { words as containerWords } from '../../containers/shared/words';
import type { Archive } from '../../contracts/archive';
import { nestingOf, type SourceRef } from '../../contracts/sourceRef';
import { detectGame } from '../../games/detect';
import { gamesReading, unknownGame } from '../../games/registry';
import { endsAsZip, LOOKALIKE_BYTES, lookalikeProblem, nonArchiveProblem } from './lookalikes';
import { words } from './words';

/** It is told last, since the archives on a disc lie in it as they are, and the first can be found. */
const XBOX_DISC = { magic: 'MICROSOFT*XBOX*MEDIA', at: 64 * KiB };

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
  refuse(lookalikeProblem(await buffered.read(0, LOOKALIKE_BYTES)));
  if (hasMagic(head, 'MZ') && (await endsAsZip(source))) fail(words.otherPacker, { format: 'ZIP SFX' });
  for (const container of CONTAINERS) {
    const games = gamesReading(container.id);
    const game = games.find(({ signs }) => !signs) ?? unknownGame;
    const archive = await container.open({ container, ref, source: buffered, head, games, game });
    // A container that had to read the file in one game's way has settled the matter.
    if (archive) return archive.game === game ? settleGame(archive) : archive;
  }
  if (hasMagic(await buffered.read(XBOX_DISC.at, XBOX_DISC.magic.length), XBOX_DISC.magic))
    fail(words.otherFormat, { format: 'Xbox ISO' });
  refuse(nonArchiveProblem(head));
  if (source.size > LIMITS.headerSearchBytes)
    fail(words.noHeaderInReach, { limit: LIMITS.headerSearchBytes });
  return fail(containerWords.notAnArchive);
}
