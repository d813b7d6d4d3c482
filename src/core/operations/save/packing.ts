import { concatBytes } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import type { Job } from '../../base/job';
import { Mask } from '../../codecs';
import { encoderFor } from '../../codecs/encoders';
import { deflateStretch } from '../../codecs/zlib/deflate';
import { sectorChecksum } from '../../containers/shared/sectorChecksum';
import type { ContentDigest, Packing, Sectors } from '../../contracts/packing';
import type { SourceRef } from '../../contracts/sourceRef';
import { eachContent, type Outcome } from '../jobs/batches';

/** Gives a sector's stored bytes in parts, since joining them for each sector would cost a copy. */
async function sectorPacker(
  { codec, isThorough }: Packing,
  isLast: boolean,
): Promise<(plain: Uint8Array) => Uint8Array[]> {
  if (codec === 'stored') return (plain) => [plain];
  if (codec === 'deflate') return (plain) => deflateStretch(plain, isLast, isThorough);
  const encode = await encoderFor(codec === 'zlib' ? 'zlib' : 'pkware', isThorough);
  const mask = codec === 'implode' ? new Uint8Array() : Uint8Array.of(Mask[codec]);
  return (plain) => {
    const stream = encode(plain);
    return mask.length + stream.length < plain.length ? [mask, stream] : [plain];
  };
}

async function packInto(
  output: Uint8Array[],
  plain: Uint8Array,
  packing: Packing,
  isLast: boolean,
): Promise<Sectors> {
  const { codec, sectorSize = plain.length } = packing;
  const pack = await sectorPacker(packing, isLast);
  const sectors: Sectors = { lengths: [], checksums: [] };
  for (let at = 0; at < plain.length; at += sectorSize) {
    const sector = plain.subarray(at, at + sectorSize);
    const parts = pack(sector);
    output.push(...parts);
    sectors.lengths.push(parts.reduce((sum, part) => sum + part.length, 0));
    if (packing.checksums)
      sectors.checksums.push(sectorChecksum(codec === 'deflate' ? sector : concatBytes(parts)));
  }
  return sectors;
}

/** Packs whole small files, one after another in `bytes`. */
export async function packFiles(
  { contents, packings, md5 }: { contents: SourceRef[]; packings: Packing[]; md5: boolean },
  { signal }: Pick<Job, 'signal'>,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; outcomes: Outcome<Sectors & ContentDigest>[] }> {
  const digests = await loadDigests();
  const output: Uint8Array[] = [];
  const outcomes = await eachContent(contents, signal, async (content, index) => {
    const plain = await content.read(0, content.size);
    const digest = {
      size: plain.length,
      crc32: digests.crc32(plain),
      md5: md5 ? digests.md5(plain) : undefined,
    };
    return { ...digest, ...(await packInto(output, plain, packings[index], true)) };
  });
  return { bytes: concatBytes(output), outcomes };
}

/** Packs a stretch of a large file. */
export async function packChunk(input: {
  plain: Uint8Array;
  packing: Packing;
  isLast: boolean;
}): Promise<Sectors & { bytes: Uint8Array<ArrayBuffer> }> {
  const output: Uint8Array[] = [];
  const sectors = await packInto(output, input.plain, input.packing, input.isLast);
  return { ...sectors, bytes: concatBytes(output) };
}
