import type { RawName } from '../../contracts/archive';
import { readByteOrderMark } from '../../filetypes/shared/text/byteOrderMark';
import { KiB, toByteString } from '../../base/bytes';
import type { ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';

const PIECE_BYTES = 128 * KiB;
const LINE_END = /[\r\n\0]+/;
const SEPARATOR = /[;,\t|]/;
/** Anything by which a line could be more than a bare name. */
const DECORATED = /[;,\t|"']|^[ .\\/\d\xef]|[ \x1a]$|\\\\|\xc2\xa0/; // eslint-disable-line no-control-regex
const PADDING = /^(?:[ \t]|\xef\xbb\xbf|\xc2\xa0)+|(?:[ \t\x1a]|\xc2\xa0)+$/g; // eslint-disable-line no-control-regex

/** Turns a text's pieces into bytes, one per character. UTF-16 becomes UTF-8; anything else stays as it is. */
export function pieceDecoder(head: Uint8Array): (piece: Uint8Array) => RawName {
  // A GDF's own listfile is UTF-16 without a mark.
  const unmarked = /^(?:[^\0]\0){4}|\r\0\n\0/.test(toByteString(head.subarray(0, KiB)))
    ? 'utf-16le'
    : 'utf-8';
  const encoding = readByteOrderMark(head)?.encoding ?? unmarked;
  if (encoding === 'utf-8') return toByteString;
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  return (piece) => toByteString(encoder.encode(decoder.decode(piece, { stream: true })));
}

/** The lines that are not blank, in batches, each with the number of bytes read so far. */
export async function* linesOf(list: ByteSource): AsyncGenerator<[lines: RawName[], done: number]> {
  const decode = pieceDecoder(await list.read(0, KiB));
  let unfinished = '';
  for (let offset = 0; offset < list.size; offset += PIECE_BYTES) {
    const done = Math.min(offset + PIECE_BYTES, list.size);
    const lines = (unfinished + decode(await list.read(offset, PIECE_BYTES))).split(LINE_END);
    unfinished = done < list.size ? lines.pop()! : '';
    if (unfinished.length > PIECE_BYTES) {
      // A whole list can be one line of names between semicolons.
      const fields = unfinished.split(SEPARATOR);
      unfinished = fields.pop()!.slice(-LIMITS.nameBytes);
      lines.push(fields.join(';'));
    }
    yield [lines.filter((line) => /[^ \t]/.test(line)), done];
  }
}

function bare(field: RawName): RawName {
  return field
    .replace(PADDING, '')
    .replace(/^(["'])(.*)\1$/s, '$2')
    .replace(PADDING, '');
}

/** Whatever in a line could be a name. A wrong reading costs only a hash, so no form has to be recognised. */
export function namesInLine(line: RawName): RawName[] {
  if (!DECORATED.test(line)) return [line];
  const names = new Set<RawName>();
  const add = (field: RawName): void => {
    if (field.length > LIMITS.nameBytes) return;
    const name = bare(field);
    names.add(field).add(name);
    if (DECORATED.test(name))
      names.add(name.replace(/^\d+ +/, '')).add(name.replace(/^\.?[\\/]+|(?<=\\)\\/g, ''));
  };
  add(line);
  const fields = line.split(SEPARATOR);
  if (fields.length > 1) fields.forEach(add);
  // A name can hold the separators that its list does not use, or any between quotes.
  if (fields.length > 2) {
    add(line.slice(fields[0].length + 1));
    for (const separator of ';\t') if (line.includes(separator)) line.split(separator).forEach(add);
  }
  if (line.includes('"')) line.split('"').forEach(add);
  names.delete('');
  return [...names];
}
