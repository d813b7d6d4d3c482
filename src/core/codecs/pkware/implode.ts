import {
  type Code,
  DISTANCE_CODES,
  END_LENGTH,
  LENGTH_BASES,
  LENGTH_CODES,
  LENGTH_EXTRA_BITS,
} from './codes';
import { MatchFinder } from './matchFinder';

const PLAIN_LITERALS = 0;
/** Selects the 4096-byte window. */
const LOW_DISTANCE_BITS = 6;

/** A match this long is taken without looking for a better one at the next byte. */
const GOOD_LENGTH = 16;

/** By length: the bit that announces a match, the length's code and its extra bits. */
const matchOpenings: Code[] = [];
LENGTH_CODES.forEach(({ bits, width }, symbol) => {
  for (let extra = 0; extra < 1 << LENGTH_EXTRA_BITS[symbol]; extra++) {
    matchOpenings[LENGTH_BASES[symbol] + extra] = {
      bits: 1 | (bits << 1) | (extra << (width + 1)),
      width: 1 + width + LENGTH_EXTRA_BITS[symbol],
    };
  }
});

class ItemWriter {
  private readonly bytes: Uint8Array;
  private size = 2;
  private bits = 0;
  private held = 0;

  constructor(inputSize: number) {
    // No item costs more than the nine bits a byte of a literal.
    this.bytes = new Uint8Array(inputSize + Math.ceil(inputSize / 8) + 8);
    this.bytes[0] = PLAIN_LITERALS;
    this.bytes[1] = LOW_DISTANCE_BITS;
  }

  literal(byte: number): void {
    this.put(byte << 1, 9);
  }

  match(length: number, distance: number): void {
    this.put(matchOpenings[length].bits, matchOpenings[length].width);
    const lowBits = length === 2 ? 2 : LOW_DISTANCE_BITS;
    const { bits, width } = DISTANCE_CODES[(distance - 1) >> lowBits];
    this.put(bits | (((distance - 1) & ((1 << lowBits) - 1)) << width), width + lowBits);
  }

  finish(): Uint8Array {
    this.put(matchOpenings[END_LENGTH].bits, matchOpenings[END_LENGTH].width);
    this.put(0, 7);
    return this.bytes.slice(0, this.size);
  }

  private put(value: number, width: number): void {
    let bits = this.bits | (value << this.held);
    let held = this.held + width;
    for (; held >= 8; held -= 8, bits >>= 8) this.bytes[this.size++] = bits;
    this.bits = bits;
    this.held = held;
  }
}

const finder = new MatchFinder();

export function implode(input: Uint8Array): Uint8Array {
  const writer = new ItemWriter(input.length);
  finder.reset();
  let at = 0;
  while (at < input.length) {
    let length = finder.longestAt(input, at);
    if (length === 0) {
      writer.literal(input[at++]);
      continue;
    }
    let distance = finder.distance;
    while (length < GOOD_LENGTH) {
      // Waiting costs a literal, which one more byte of match does not repay.
      const nextLength = finder.longestAt(input, at + 1);
      if (nextLength <= length + 1) break;
      writer.literal(input[at++]);
      length = nextLength;
      distance = finder.distance;
    }
    writer.match(length, distance);
    at += length;
  }
  return writer.finish();
}
