import { decoderFor } from '../../codecs';
import type { ByteSource } from '../../base/source';
import { sectorStart, storedLength, type SectorLayout } from './sectorLayout';

const ADLER_MODULUS = 65521;
/** The longest run over which the sums stay small integers. */
const ADLER_RUN = 2048;

/** Adler-32, but started from 0 where zlib starts from 1. */
export function sectorChecksum(bytes: Uint8Array): number {
  let low = 0;
  let high = 0;
  for (let at = 0; at < bytes.length;) {
    for (const end = Math.min(at + ADLER_RUN, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return ((high << 16) | low) >>> 0;
}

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
