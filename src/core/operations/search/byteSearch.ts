import { toByteString, toHex } from '../../base/bytes';
import { CHUNK_BYTES, type ByteSource } from '../../base/source';
import type { Encoding } from '../../base/text';

/** One way in which what is sought can be stored. */
export interface Form {
  /** For each character, the bytes of its spellings: upper and lower case, say. */
  characters: Uint8Array[][];
  /** Absent where a match does not show it, as with ASCII or plain bytes. */
  encoding?: Encoding;
}

export type Needle = Form[];

export interface Match {
  offset: number;
  length: number;
}

function patternOf(needle: Needle): RegExp {
  const escape = (bytes: Uint8Array): string =>
    Array.from(bytes, (byte) => `\\x${toHex(Uint8Array.of(byte))}`).join('');
  const sourceOf = ({ characters }: Form): string =>
    characters.map((spellings) => `(?:${[...new Set(spellings.map(escape))].join('|')})`).join('');
  return new RegExp(needle.map((form) => `(${sourceOf(form)})`).join('|'), 'g');
}

const longest = ({ characters }: Form): number =>
  characters.reduce((sum, spellings) => sum + Math.max(...spellings.map(({ length }) => length)), 0);

/** Calls `onMatch` for each match at or after `from`, for as long as it returns true. Each byte is read once. */
export async function scan(
  source: ByteSource,
  needle: Needle,
  from: number,
  signal: AbortSignal,
  onMatch: (match: Match, form: Form) => boolean,
): Promise<void> {
  const forms = needle.filter(({ characters }) => characters.length > 0);
  if (forms.length === 0) return;
  const pattern = patternOf(forms);
  const overlap = Math.max(...forms.map(longest)) - 1;
  let carried = '';
  for (let offset = from; offset < source.size; offset += CHUNK_BYTES) {
    signal.throwIfAborted();
    const text = carried + toByteString(await source.read(offset, CHUNK_BYTES));
    let searched = 0;
    for (const found of text.matchAll(pattern)) {
      const match = { offset: offset - carried.length + found.index, length: found[0].length };
      if (!onMatch(match, forms[found.indexOf(found[0], 1) - 1])) return;
      searched = found.index + match.length;
    }
    carried = text.slice(Math.max(searched, text.length - overlap));
  }
}
