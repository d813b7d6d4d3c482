import { decoderFor } from '../../codecs';
import type { ByteSource } from '../../base/source';
import { sectorStart, storedLength, type SectorLayout } from './sectorLayout';

/** The flag is often set with the checksum sector empty or absent; then there are none. */
export async function readSectorChecksums(
  source: ByteSource,
  layout: SectorLayout,
): Promise<Uint32Array | undefined> {
  const { offsets, sectorCount } = layout;
  if (offsets?.length !== sectorCount + 2 || offsets[0] < offsets.byteLength) return undefined;
  const checksums = new Uint32Array(sectorCount);
  const plain = new Uint8Array(checksums.buffer);
  const length = storedLength(layout, sectorCount);
  if (length === 0 || length > plain.length) return undefined;

  const stored = await source.read(sectorStart(layout, sectorCount), length);
  if (stored.length === plain.length) {
    plain.set(stored);
    return checksums;
  }
  const written = await decoderFor(stored[0] ?? 0)
    .then((decode) => decode(stored.subarray(1), plain))
    .catch(() => 0);
  return written === plain.length ? checksums : undefined;
}
