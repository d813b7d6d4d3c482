import { fail } from '../../problems';
import { copyMatch } from '../copyMatch';
import {
  type Code,
  CODED_LITERALS,
  DISTANCE_CODES,
  END_LENGTH,
  LENGTH_BASES,
  LENGTH_CODES,
  LENGTH_EXTRA_BITS,
  LITERAL_CODES,
} from './codes';

const codec = 'PKWARE';

/** Maps the next `indexBits` bits of a stream to `valueOf(symbol) << 4 | width`. */
function lookupOf(
  codes: Code[],
  indexBits: number,
  valueOf = (symbol: number): number => symbol,
): Int32Array {
  const lookup = new Int32Array(1 << indexBits);
  codes.forEach(({ bits, width }, symbol) => {
    for (let slot = bits; slot < lookup.length; slot += 1 << width)
      lookup[slot] = (valueOf(symbol) << 4) | width;
  });
  return lookup;
}

const literals = lookupOf(LITERAL_CODES, 13);
const lengths = lookupOf(
  LENGTH_CODES,
  7,
  (symbol) => (LENGTH_BASES[symbol] << 4) | LENGTH_EXTRA_BITS[symbol],
);
const distances = lookupOf(DISTANCE_CODES, 8);

export function explode(input: Uint8Array, output: Uint8Array): number {
  const inputEnd = input.length;
  const outputEnd = output.length;
  if (inputEnd < 2) fail('streamCut', { codec });
  const coded = input[0] === CODED_LITERALS;
  const lowDistanceBits = input[1];
  if (input[0] > CODED_LITERALS || lowDistanceBits < 4 || lowDistanceBits > 6)
    fail('streamDamaged', { codec });

  // Zeros are read past the end of the input, and using any of them is caught below.
  let at = 2;
  let bits = 0;
  let held = 0;
  let written = 0;
  let reachesBeforeStart = false;
  while (written < outputEnd) {
    if (held < 16) {
      if (at + 1 < inputEnd) bits |= (input[at] | (input[at + 1] << 8)) << held;
      else if (at < inputEnd) bits |= input[at] << held;
      else if (at > inputEnd + 2) break;
      at += 2;
      held += 16;
    }

    if ((bits & 1) === 0) {
      const entry = coded ? literals[(bits >> 1) & 0x1fff] : ((bits << 3) & 0xff0) | 8;
      output[written++] = entry >> 4;
      const width = (entry & 15) + 1;
      bits >>= width;
      held -= width;
      continue;
    }

    const lengthEntry = lengths[(bits >> 1) & 0x7f];
    const lengthWidth = (lengthEntry & 15) + 1;
    const extraBits = (lengthEntry >> 4) & 15;
    const length = (lengthEntry >> 8) + ((bits >> lengthWidth) & ((1 << extraBits) - 1));
    bits >>= lengthWidth + extraBits;
    held -= lengthWidth + extraBits;
    if (length === END_LENGTH) break;

    if (held < 16) {
      if (at + 1 < inputEnd) bits |= (input[at] | (input[at + 1] << 8)) << held;
      else if (at < inputEnd) bits |= input[at] << held;
      at += 2;
      held += 16;
    }
    const distanceEntry = distances[bits & 0xff];
    const distanceWidth = distanceEntry & 15;
    const lowBits = length === 2 ? 2 : lowDistanceBits;
    const distance = ((distanceEntry >> 4) << lowBits) + ((bits >> distanceWidth) & ((1 << lowBits) - 1)) + 1;
    bits >>= distanceWidth + lowBits;
    held -= distanceWidth + lowBits;
    if (distance > written) {
      reachesBeforeStart = true;
      break;
    }
    const end = Math.min(written + length, outputEnd);
    copyMatch(output, written, end, distance);
    written = end;
  }
  if (at - (held >> 3) > inputEnd) fail('streamCut', { codec });
  if (reachesBeforeStart) fail('streamDamaged', { codec });
  return written;
}
