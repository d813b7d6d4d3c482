import { fail } from '../../base/problems';
import { words as codecWords } from '../words';
import type { BitReader } from './bitReader';

const MAX_WIDTH = 20;
const MAX_SYMBOLS = 258;

/** One of a block's canonical Huffman codes. */
class PrefixCode {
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

const codec = 'bzip2';
const SYMBOLS_PER_SELECTOR = 50;

const codes = Array.from({ length: 6 }, () => new PrefixCode());

function moveToFront(list: Uint8Array, index: number): number {
  const value = list[index];
  if (index > 24) list.copyWithin(1, 0, index);
  else for (let at = index; at > 0; at--) list[at] = list[at - 1];
  return (list[0] = value);
}

function readUsedBytes(source: BitReader): Uint8Array {
  const used: number[] = [];
  const rows = source.read(16);
  for (let row = 0; row < 16; row++) {
    const columns = rows & (0x8000 >> row) ? source.read(16) : 0;
    for (let column = 0; column < 16; column++)
      if (columns & (0x8000 >> column)) used.push(row * 16 + column);
  }
  return new Uint8Array(used);
}

/** Which code each group of symbols uses. */
function readSelectors(source: BitReader, codeCount: number): number[] {
  const recent = Uint8Array.of(0, 1, 2, 3, 4, 5);
  const selectors: number[] = [];
  for (let left = source.read(15); left > 0; left--) {
    let index = 0;
    while (source.read(1)) if (++index === codeCount) fail(codecWords.streamDamaged, { codec });
    selectors.push(moveToFront(recent, index));
  }
  return selectors;
}

/** Reads a block's bytes, still in sorted order, into `block`. Returns how many, or undefined if they do not fit. */
export function readBlock(source: BitReader, block: Int32Array): number | undefined {
  const recentBytes = readUsedBytes(source);
  const codeCount = source.read(3);
  if (recentBytes.length === 0 || codeCount < 2 || codeCount > codes.length)
    fail(codecWords.streamDamaged, { codec });
  const selectors = readSelectors(source, codeCount);
  const endSymbol = recentBytes.length + 1;
  for (let index = 0; index < codeCount; index++) codes[index].load(source, endSymbol + 1);

  let size = 0;
  let runDigit = 1;
  for (const selector of selectors) {
    const code = codes[selector];
    for (let left = SYMBOLS_PER_SELECTOR; left > 0; left--) {
      const symbol = code.read(source);
      if (symbol === endSymbol) return size;
      if (symbol < 2) {
        // Symbols 0 and 1 are the digits 1 and 2 of a run's length in base 2, lowest first.
        const end = size + (runDigit << symbol);
        if (end > block.length) return undefined;
        while (size < end) block[size++] = recentBytes[0];
        runDigit <<= 1;
      } else {
        if (size === block.length) return undefined;
        block[size++] = moveToFront(recentBytes, symbol - 1);
        runDigit = 1;
      }
    }
  }
  return fail(codecWords.streamDamaged, { codec });
}
