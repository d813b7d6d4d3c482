import type { Archive, ArchiveFormat } from '../contracts/archive';
import { nestingOf, type SourceRef } from '../contracts/sourceRef';
import { hasMagic, KiB } from '../base/bytes';
import { bufferedSource } from '../base/source';
import { LIMITS } from '../base/limits';
import { fail } from '../base/problems';
import { hashedGdfFormat } from './gdf-hashed/archive';
import { indexedGdfFormat } from './gdf-indexed/archive';
import { mpqFormat } from './mpq/open';
import { openSource } from './openSource';

/** MPQ comes last because it has to search for its header. */
const FORMATS: ArchiveFormat[] = [hashedGdfFormat, indexedGdfFormat, mpqFormat];

/** What people mistake for an archive, by magic and its position. */
const LOOKALIKES: [name: string, magic: string, at: number][] = [
  ['ZIP', 'PK\x03\x04', 0],
  ['RAR', 'Rar!', 0],
  ['7-Zip', '7z\xbc\xaf', 0],
  ['Xbox ISO', 'MICROSOFT*XBOX*MEDIA', 64 * KiB],
];

export async function openArchive(ref: SourceRef): Promise<Archive> {
  if (nestingOf(ref) > LIMITS.archiveNesting) fail('nestedTooDeep', { limit: LIMITS.archiveNesting });
  const source = await openSource(ref);
  if (source.size === 0) fail('emptyFile');
  const buffered = bufferedSource(source, 4 * KiB);
  const head = await buffered.read(0, 512);
  for (const format of FORMATS) {
    const archive = await format.open(buffered, ref, head);
    if (archive) return archive;
  }
  for (const [format, magic, at] of LOOKALIKES) {
    if (hasMagic(await buffered.read(at, magic.length), magic)) fail('otherFormat', { format });
  }
  if (source.size > LIMITS.headerSearchBytes) fail('noHeaderInReach', { limit: LIMITS.headerSearchBytes });
  return fail('notAnArchive');
}
