import { fail } from '../../base/problems';
import type { BitReader } from './bitReader';
import { PrefixCode } from './prefixCode';
import { words as codecWords } from '../words';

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
