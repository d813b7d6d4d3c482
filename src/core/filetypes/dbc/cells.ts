import { concatBytes, toByteString, viewOf } from '../../base/bytes';
import { decodeText, type Encoding } from '../../base/text';
import { tableTextBudget } from '../shared/limits';
import { f32 } from '../shared/records/record';
import type { DbcField, DbcFile } from './file';

export function offsetsOf(fields: DbcField[]): number[] {
  let end = 0;
  return fields.map(({ size }) => (end += size) - size);
}

export function cellReader(
  { records, rowSize, strings }: DbcFile,
  fields: DbcField[],
  encoding: Encoding,
): (row: number, column: number) => string {
  const [view, offsets, spend] = [viewOf(records), offsetsOf(fields), tableTextBudget(strings.length)];
  const texts = new Map([[0, '']]);
  const textAt = (offset: number): string => {
    if (!texts.has(offset)) {
      const end = strings.indexOf(0, offset);
      texts.set(offset, decodeText(strings.subarray(offset, end < 0 ? undefined : end), encoding));
    }
    spend(texts.get(offset)!.length);
    return texts.get(offset)!;
  };
  return (row, column) => {
    const { kind, size, isSigned } = fields[column];
    const at = row * rowSize + offsets[column];
    const value = size === 4 ? view.getUint32(at, true) : size === 2 ? view.getUint16(at, true) : records[at];
    if (kind === 'text') return textAt(value);
    if (kind === 'float' && value !== 0) return String(f32.read(records, at));
    const spareBits = 32 - 8 * size;
    return String(isSigned ? (value << spareBits) >> spareBits : value);
  };
}

/** Cells may point anywhere into the strings, so none is ever moved or removed. A new one goes at the end. */
export class StringBlock {
  private readonly parts: Uint8Array[];
  private size: number;
  private offsets?: Map<string, number>;

  constructor(private readonly original: Uint8Array) {
    this.parts = [original];
    this.size = original.length;
  }

  get bytes(): Uint8Array {
    return concatBytes(this.parts);
  }

  offsetOf(text: Uint8Array): number {
    if (text.length === 0) return 0;
    this.offsets ??= new Map(
      Array.from(
        toByteString(this.original).matchAll(/\0([^\0]+)(?=\0)/g),
        (match) => [match[1], match.index + 1] as const,
      ).reverse(),
    );
    const key = toByteString(text);
    if (!this.offsets.has(key)) {
      if (this.parts.at(-1)!.at(-1) !== 0) this.append(Uint8Array.of(0));
      this.offsets.set(key, this.size);
      this.append(concatBytes([text, Uint8Array.of(0)]));
    }
    return this.offsets.get(key)!;
  }

  private append(bytes: Uint8Array): void {
    this.parts.push(bytes);
    this.size += bytes.length;
  }
}

/** `value` is a text's offset, or a number that fits the field. */
export function writeValue(row: Uint8Array, at: number, { kind, size }: DbcField, value: number): void {
  if (kind === 'float') f32.write(row, at, value);
  else for (let byte = 0; byte < size; byte++) row[at + byte] = value >> (8 * byte);
}
