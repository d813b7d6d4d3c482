import { concatBytes } from '../../../base/bytes';
import { decodeText, type Encoding, isAscii, loadEncoding } from '../../../base/text';
import { fail } from '../../../base/problems';
import { words } from './words';

export interface Rewriter {
  /** Refuses a character that the encoding lacks. */
  encode(text: string): Uint8Array;
  /** Encodes `text`, keeping the bytes of what it shares with `original` at its start and its end. */
  rewrite(original: Uint8Array, text: string): Uint8Array;
}

/** How many items two sequences share at their starts, and how many more at their ends. */
export function sharedEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

/** How many bytes make up the first `characters` characters. */
function byteLengthOf(bytes: Uint8Array, encoding: Encoding, characters: number): number {
  let [low, high] = [0, bytes.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ([...decodeText(bytes.subarray(0, middle), encoding)].length <= characters) low = middle;
    else high = middle - 1;
  }
  return low;
}

export async function loadRewriter(encoding: Encoding): Promise<Rewriter> {
  const codec = await loadEncoding(encoding);
  const encode = (text: string): Uint8Array => {
    const character = codec.findMissing(text);
    if (character === undefined) return codec.encode(text);
    const codePoint = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
    return fail(words.textLacksCharacter, { encoding, character, codePoint });
  };
  const rewrite = (original: Uint8Array, text: string): Uint8Array => {
    const old = decodeText(original, encoding);
    // ASCII has one spelling, so there is nothing to keep.
    if (isAscii(old) && old.length === original.length) return encode(text);
    const [before, after] = [[...old], [...text]];
    const [head, tail] = sharedEnds(before, after);
    const spliced = concatBytes([
      original.subarray(0, byteLengthOf(original, encoding, head)),
      encode(after.slice(head, after.length - tail).join('')),
      original.subarray(byteLengthOf(original, encoding, before.length - tail)),
    ]);
    // A stray lead byte at the seam would join up with what now follows it.
    return decodeText(spliced, encoding) === text ? spliced : encode(text);
  };
  return { encode, rewrite };
}
