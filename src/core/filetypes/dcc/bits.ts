import { fail } from '../../base/problems';
import { words as filetypeWords } from '../words';

function damagedDcc(): never {
  return fail(filetypeWords.damagedAssetData, { format: 'DCC' });
}

/** Reads the lowest bit of each byte first. Positions are in bits. */
export class Bits {
  constructor(
    private readonly data: Uint8Array,
    private position = 0,
    private readonly end = data.length * 8,
  ) {}

  get remaining(): number {
    return this.end - this.position;
  }

  unsigned(length: number): number {
    const start = this.take(length);
    let value = 0;
    for (let at = start + length - 1; at >= start; at--)
      value = value * 2 + ((this.data[at >>> 3] >> (at & 7)) & 1);
    return value;
  }

  signed(length: number): number {
    const value = this.unsigned(length);
    return value >= 2 ** (length - 1) ? value - 2 ** length : value;
  }

  skipWholeBytes(length: number): void {
    this.take((-this.position & 7) + length * 8);
  }

  /** The next `length` bits as a stream of their own. */
  split(length: number): Bits {
    return new Bits(this.data, this.take(length), this.position);
  }

  private take(length: number): number {
    if (length > this.remaining) damagedDcc();
    this.position += length;
    return this.position - length;
  }
}
