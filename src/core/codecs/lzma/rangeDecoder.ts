import { fail } from '../../base/problems';
import { words as codecWords } from '../words';

const PROBABILITY_BITS = 11;
const ADAPTATION_SHIFT = 5;
const SIGN = 1 << 31;

/** Each model is the chance that its next bit is 0. */
export function evenModels(size: number): Uint16Array {
  return new Uint16Array(size).fill(1 << (PROBABILITY_BITS - 1));
}

export class RangeDecoder {
  // Unsigned 32-bit values held as signed ones, which keeps the arithmetic in integers.
  private range = -1;
  private code = 0;

  constructor(
    private readonly input: Uint8Array,
    private at: number,
  ) {
    if (this.nextByte() !== 0) fail(codecWords.streamDamaged, { codec: 'LZMA' });
    for (let index = 0; index < 4; index++) this.code = (this.code << 8) | this.nextByte();
  }

  bit(models: Uint16Array, index: number): number {
    this.normalize();
    const chance = models[index];
    const bound = Math.imul(this.range >>> PROBABILITY_BITS, chance);
    if ((this.code ^ SIGN) < (bound ^ SIGN)) {
      this.range = bound;
      models[index] = chance + (((1 << PROBABILITY_BITS) - chance) >> ADAPTATION_SHIFT);
      return 0;
    }
    this.range = (this.range - bound) | 0;
    this.code = (this.code - bound) | 0;
    models[index] = chance - (chance >> ADAPTATION_SHIFT);
    return 1;
  }

  /** A number sent highest bit first, each bit modelled on those before it. */
  tree(models: Uint16Array, base: number, width: number): number {
    let path = 1;
    for (let index = 0; index < width; index++) path = (path << 1) | this.bit(models, base + path);
    return path - (1 << width);
  }

  /** The same, lowest bit first. */
  reversedTree(models: Uint16Array, base: number, width: number): number {
    const sent = this.tree(models, base, width);
    let value = 0;
    for (let index = 0; index < width; index++) value = (value << 1) | ((sent >> index) & 1);
    return value;
  }

  unmodelled(width: number): number {
    let value = 0;
    for (let index = 0; index < width; index++) {
      this.normalize();
      this.range >>>= 1;
      const bit = (this.code ^ SIGN) < (this.range ^ SIGN) ? 0 : 1;
      if (bit) this.code = (this.code - this.range) | 0;
      value = (value << 1) | bit;
    }
    return value;
  }

  private normalize(): void {
    if (this.range >>> 24 !== 0) return;
    this.range <<= 8;
    this.code = (this.code << 8) | this.nextByte();
  }

  private nextByte(): number {
    if (this.at >= this.input.length) fail(codecWords.streamCut, { codec: 'LZMA' });
    return this.input[this.at++];
  }
}
