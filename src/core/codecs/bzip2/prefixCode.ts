import { fail } from '../../base/problems';
import type { BitReader } from './bitReader';
import { words as codecWords } from '../words';

const MAX_WIDTH = 20;
const MAX_SYMBOLS = 258;

/** One of a block's canonical Huffman codes. */
export class PrefixCode {
  /** By width: the first value, padded to `MAX_WIDTH` bits, that opens with a longer code. */
  private readonly limits = new Int32Array(MAX_WIDTH + 1);
  /** By width: what turns a code into its index in `symbols`. */
  private readonly offsets = new Int32Array(MAX_WIDTH + 1);
  private readonly symbols = new Uint16Array(MAX_SYMBOLS);
  private readonly widths = new Uint8Array(MAX_SYMBOLS);
  private readonly nextIndex = new Int32Array(MAX_WIDTH + 1);
  private shortest = 0;

  /** Each width is sent as steps up or down from the one before. */
  load(source: BitReader, symbolCount: number): void {
    const { limits, offsets, symbols, widths, nextIndex } = this;
    const counts = nextIndex.fill(0);
    for (let symbol = 0, width = source.read(5); symbol < symbolCount; symbol++) {
      while (source.read(1)) width += source.read(1) ? -1 : 1;
      if (width < 1 || width > MAX_WIDTH) fail(codecWords.streamDamaged, { codec: 'bzip2' });
      widths[symbol] = width;
      counts[width]++;
    }
    this.shortest = counts.findIndex((count) => count > 0);

    for (let width = 1, code = 0, index = 0; width <= MAX_WIDTH; width++, code <<= 1) {
      const count = counts[width];
      offsets[width] = index - code;
      nextIndex[width] = index;
      index += count;
      code += count;
      limits[width] = code << (MAX_WIDTH - width);
    }
    for (let symbol = 0; symbol < symbolCount; symbol++) symbols[nextIndex[widths[symbol]]++] = symbol;
  }

  read(source: BitReader): number {
    const ahead = source.peek(MAX_WIDTH);
    for (let width = this.shortest; width <= MAX_WIDTH; width++) {
      if (ahead < this.limits[width]) {
        source.skip(width);
        return this.symbols[(ahead >> (MAX_WIDTH - width)) + this.offsets[width]];
      }
    }
    return fail(codecWords.streamDamaged, { codec: 'bzip2' });
  }
}
