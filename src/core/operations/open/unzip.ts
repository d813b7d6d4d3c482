import { KiB, MiB } from '../../base/bytes';
import { runningCrc32 } from '../../base/digests';
import type { Job } from '../../base/job';
import { LIMITS } from '../../base/limits';
import { baseName } from '../../base/paths';
import { fail } from '../../base/problems';
import { bufferedSource, CHUNK_BYTES, chunksOf } from '../../base/source';
import { words as baseWords } from '../../base/words';
import { openSource } from '../../containers/openSource';
import { dataOffsetOf, isMember, openMember, type MemberRef } from '../../containers/zip/member';
import { words as zipWords } from '../../containers/zip/words';
import type { SourceRef } from '../../contracts/sourceRef';
import { words } from './words';

/** A file that was dropped, picked, linked to or named, or one in a zip that was. */
export interface Brought {
  /** With the folders and the zips that it lies in, joined by "/". */
  path: string;
  content: SourceRef;
  size: number;
  /** Milliseconds since 1970. */
  modified?: number;
}

/** Puts the bytes of a file where they can be read in any order. */
export type Keeper = (file: Brought, chunks: AsyncIterable<Uint8Array>) => Promise<SourceRef>;

/** A larger member that is not packed is read where it lies. */
const ALWAYS_COPIED_BYTES = 64 * MiB;

/** The time is part of a large archive's fingerprint, so it has to be the same whenever the zip is opened. */
const asFile = ({ path, modified = 0 }: Brought, parts: Blob[]): SourceRef => ({
  kind: 'blob',
  blob: new File(parts, baseName(path), { lastModified: modified }),
});

const keepAsBlob: Keeper = async (file, chunks) => {
  if (file.size > LIMITS.unzippedBytes) fail(words.tooLargeToUnzip, { limit: LIMITS.unzippedBytes });
  const parts: Blob[] = [];
  for await (const chunk of chunks) {
    const part = new Blob([chunk as Uint8Array<ArrayBuffer>]);
    // A blob for which the browser had no room shows it only when it is read.
    await part
      .slice(-1)
      .arrayBuffer()
      .catch(() => fail(baseWords.storageFull));
    parts.push(part);
  }
  return asFile(file, parts);
};

async function* checkedChunks(
  { parent, recipe }: MemberRef,
  { signal, report }: Job,
): AsyncGenerator<Uint8Array> {
  const zip = bufferedSource(await openSource(parent), CHUNK_BYTES, recipe.offset + recipe.storedSize + KiB);
  const crc32 = await runningCrc32();
  let done = 0;
  for await (const chunk of chunksOf(await openMember(zip, recipe), signal)) {
    crc32.update(chunk);
    if (recipe.size > CHUNK_BYTES)
      report({ done: (done += chunk.length), total: recipe.size, unit: 'bytes' });
    yield chunk;
  }
  if (crc32.finish() !== recipe.crc32) fail(zipWords.zipDamaged);
}

/** An archive is read in any order, and a zip's member only from front to back. Any other file stays where it is. */
export async function unzipped(file: Brought, job: Job, keep = keepAsBlob): Promise<SourceRef> {
  const { content } = file;
  if (!isMember(content)) return content;
  const { parent, recipe } = content;
  if (recipe.stream || recipe.size <= ALWAYS_COPIED_BYTES) return keep(file, checkedChunks(content, job));
  const offset = await dataOffsetOf(await openSource(parent), recipe);
  return parent.kind === 'blob'
    ? asFile(file, [parent.blob.slice(offset, offset + recipe.size)])
    : { kind: 'entry', parent, recipe: { ...recipe, kind: 'plain', offset } };
}
