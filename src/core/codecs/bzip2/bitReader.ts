import { fail } from '../../base/problems';
import { words as codecWords } from '../words';

/** Reads from the highest bit of each byte down, up to 24 bits at a time. */
export class BitReader {
  private at = 0;
  private bits = 0;
  private held = 0;

  constructor(private readonly input: Uint8Array) {}

  /** A stream closes with 80 bits of trailer, so looking ahead in a whole one never runs out. */
  peek(width: number): number {
    for (; this.held < width; this.held += 8) {
      if (this.at === this.input.length) fail(codecWords.streamCut, { codec: 'bzip2' });
      this.bits = (this.bits << 8) | this.input[this.at++];
    }
    return (this.bits >> (this.held - width)) & ((1 << width) - 1);
  }

  /** Only bits that were peeked at. */
  skip(width: number): void {
    this.held -= width;
  }

  read(width: number): number {
    const value = this.peek(width);
    this.skip(width);
    return value;
  }

  readInt32(): number {
    return (this.read(16) << 16) | this.read(16);
  }
}
