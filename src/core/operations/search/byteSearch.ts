import { toByteString, toHex } from '../../base/bytes';
import { CHUNK_BYTES, type ByteSource } from '../../base/source';

export interface Needle {
  /** Any of these counts as a match: the same text in several encodings, say. */
  forms: Uint8Array[];
  /** Of ASCII letters. */
  ignoreCase: boolean;
}

export interface Match {
  offset: number;
  length: number;
}

function patternOf({ forms, ignoreCase }: Needle): RegExp {
  const escape = (byte: number): string => `\\x${toHex(Uint8Array.of(byte))}`;
  const isLetter = (byte: number): boolean => (byte | 32) >= 97 && (byte | 32) <= 122;
  const unit = (byte: number): string =>
    ignoreCase && isLetter(byte) ? `[${escape(byte)}${escape(byte ^ 32)}]` : escape(byte);
  return new RegExp(forms.map((form) => Array.from(form, unit).join('')).join('|'), 'g');
}

/** The first `limit` matches at or after `from`. Each byte is read once, front to back. */
export async function findMatches(
  source: ByteSource,
  needle: Needle,
  from: number,
  limit: number,
  signal: AbortSignal,
): Promise<Match[]> {
  const forms = needle.forms.filter((form) => form.length > 0);
  if (forms.length === 0 || limit <= 0) return [];
  const pattern = patternOf({ ...needle, forms });
  const overlap = Math.max(...forms.map((form) => form.length)) - 1;
  const matches: Match[] = [];
  let carried = '';
  for (let offset = from; offset < source.size; offset += CHUNK_BYTES) {
    signal.throwIfAborted();
    const text = carried + toByteString(await source.read(offset, CHUNK_BYTES));
    let searched = 0;
    for (const { 0: found, index } of text.matchAll(pattern)) {
      if (matches.push({ offset: offset - carried.length + index, length: found.length }) === limit)
        return matches;
      searched = index + found.length;
    }
    carried = text.slice(Math.max(searched, text.length - overlap));
  }
  return matches;
}
