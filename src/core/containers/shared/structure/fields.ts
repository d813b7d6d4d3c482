import { fromByteString, toHex } from '../../../base/bytes';
import type { ByteSource } from '../../../base/source';
import { decodeText } from '../../../base/text';
import type { Wording } from '../../../base/wording';
import { recordBytes, type Field, type Part, type RecordTable } from '../../../contracts/structure';
import { phrase } from '../../../contracts/views/card';
import { fieldLabels } from './labels';

/** A number unless it says otherwise. */
export type FieldLayout = readonly [
  bytes: number,
  label: Wording,
  options?: { table?: Wording; as?: 'text' | 'bytes' },
];

export const hexNumber = (value: number | bigint): string => `0x${value.toString(16).toUpperCase()}`;

function valueOf(bytes: Uint8Array, as?: 'text' | 'bytes'): string {
  if (as === 'text')
    return decodeText(bytes, 'utf-8')
      .replace(/\0$/, '')
      .replace(/\p{Cc}/gu, (control) => `\\x${toHex(fromByteString(control))}`);
  if (as === 'bytes') return toHex(bytes.subarray(0, 16)) + (bytes.length > 16 ? '…' : '');
  const number = BigInt(`0x${toHex(bytes.toReversed())}`);
  return number < 10 ? String(number) : `${number} (${hexNumber(number)})`;
}

/** A part whose fields follow each other from its start. Those that the file has no room for are left out. */
export async function partWithFields(
  source: ByteSource,
  part: Part,
  layout: readonly FieldLayout[],
): Promise<Part> {
  const bytes = await source.read(
    part.offset,
    Math.min(
      part.length,
      layout.reduce((sum, [size]) => sum + size, 0),
    ),
  );
  const fields: Field[] = [];
  let at = 0;
  for (const [length, label, { table, as } = {}] of layout) {
    if (length === 0 || at + length > bytes.length) break;
    const value = valueOf(bytes.subarray(at, at + length), as);
    fields.push({
      offset: part.offset + at,
      length,
      label: phrase(label, table && { table: phrase(table) }),
      value,
    });
    at += length;
  }
  return { ...part, fields };
}

export const MAGIC_FIELD: FieldLayout = [4, fieldLabels.magic, { as: 'text' }];

/** For a table whose records lie in the file one by one. */
export function partOfTable(table: RecordTable): Part {
  return {
    kind: 'table',
    label: phrase(table.title),
    offset: table.offset!,
    length: table.length * recordBytes(table),
    table,
  };
}
