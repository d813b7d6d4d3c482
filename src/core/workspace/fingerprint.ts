import { KiB, MiB } from '../base/bytes';
import { runningMd5 } from '../base/digests';
import { chunksOf } from '../base/source';
import { openSource } from '../containers/openSource';
import type { Archive } from '../contracts/archive';
import type { SourceRef } from '../contracts/sourceRef';

/** Up to this size, all of an archive is digested, and it is copied before it is first changed or saved. */
export const SMALL_ARCHIVE_BYTES = 64 * MiB;
const [SAMPLES, SAMPLE_BYTES] = [32, 16 * KiB];

export const rootOf = (ref: SourceRef): SourceRef => (ref.kind === 'entry' ? rootOf(ref.parent) : ref);

/** Tells an archive from any other, whatever it is called. A large one is told by its tables, samples and time. */
export async function fingerprintOf({ ref, entries }: Archive): Promise<string> {
  const source = await openSource(ref);
  const md5 = await runningMd5();
  const root = rootOf(ref);
  if (source.size <= SMALL_ARCHIVE_BYTES && root.kind !== 'url') {
    for await (const chunk of chunksOf(source)) md5.update(chunk);
    return `${source.size} ${md5.finish()}`;
  }
  const table = new Float64Array(2 * entries.length);
  entries.forEach(({ offset, hashA }, index) => table.set([offset, hashA], 2 * index));
  md5.update(new Uint8Array(table.buffer));
  for (let sample = 0; sample < SAMPLES; sample++)
    md5.update(await source.read(Math.floor((source.size * sample) / SAMPLES), SAMPLE_BYTES));
  const version =
    root.kind === 'url' ? root.version : root.kind === 'blob' && (root.blob as File).lastModified;
  return `${source.size} ${md5.finish()} ${version}`;
}
