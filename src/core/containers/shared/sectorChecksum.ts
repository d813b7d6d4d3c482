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
