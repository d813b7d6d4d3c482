import { damagedJpeg } from './frame';

export interface HuffmanTable {
  /** How many codes there are of each length from 1 to 16. */
  counts: Uint8Array;
  symbols: Uint8Array;
}

export const isRestartMarker = (marker: number): boolean => marker >= 0xd0 && marker <= 0xd7;

/** Reads a scan's bits, the highest first, past the zero that follows each 0xFF. */
export class EntropyReader {
  private byte = 0;
  private bitsLeft = 0;

  constructor(
    private readonly data: Uint8Array,
    public position: number,
  ) {}

  bit(): number {
    if (this.bitsLeft === 0) {
      if (this.position >= this.data.length) damagedJpeg();
      this.byte = this.data[this.position++];
      if (this.byte === 0xff && this.data[this.position++] !== 0) damagedJpeg();
      this.bitsLeft = 8;
    }
    return (this.byte >> --this.bitsLeft) & 1;
  }

  bits(length: number): number {
    let value = 0;
    for (let index = 0; index < length; index++) value = (value << 1) | this.bit();
    return value;
  }

  /** The lower half of the values of each length are the negative ones. */
  signed(length: number): number {
    const value = this.bits(length);
    return length > 0 && value >> (length - 1) === 0 ? value + 1 - (1 << length) : value;
  }

  symbol(table: HuffmanTable | undefined): number {
    if (!table) damagedJpeg();
    for (let length = 0, rank = 0, shorter = 0; length < 16; length++) {
      rank = rank * 2 + this.bit();
      const codes = table.counts[length];
      if (rank < codes) return table.symbols[shorter + rank];
      rank -= codes;
      shorter += codes;
    }
    return damagedJpeg();
  }

  restart(): void {
    this.bitsLeft = 0;
    while (this.data[this.position] === 0xff) this.position++;
    if (!isRestartMarker(this.data[this.position++])) damagedJpeg();
  }
}
