import { viewOf } from '../../../base/bytes';
import { Cursor } from '../../../base/cursor';
import { fail } from '../../../base/problems';
import type { CardInput } from '../../../contracts/views/card';
import { words } from './words';

/** A value of fixed size. `write` refuses one that does not fit, and leaves all other bytes as they are. */
export interface FieldType<Value, Written = Value> {
  size: number;
  /** How a card lets the user change it. */
  input?: CardInput;
  read(bytes: Uint8Array, at: number): Value;
  write(bytes: Uint8Array, at: number, value: Written): void;
}

const slotOf = (bytes: Uint8Array, at: number, size: number): DataView =>
  viewOf(new Cursor(bytes, at).bytes(size));

function integer(name: `${'Int' | 'Uint'}${8 | 16 | 32}`, size: number): FieldType<number> {
  const min = name.startsWith('Int') ? -(256 ** size) / 2 : 0;
  const max = min + 256 ** size - 1;
  return {
    size,
    input: { kind: 'number', min, max },
    read: (bytes, at) => slotOf(bytes, at, size)[`get${name}`](0, true),
    write(bytes, at, value) {
      if (!Number.isInteger(value) || value < min || value > max) fail(words.notInRange, { min, max });
      slotOf(bytes, at, size)[`set${name}`](0, value, true);
    },
  };
}

export const u8 = integer('Uint8', 1);
export const u16 = integer('Uint16', 2);
export const u32 = integer('Uint32', 4);
export const i32 = integer('Int32', 4);

export const f32: FieldType<number> = {
  size: 4,
  input: { kind: 'number' },
  /** With the fewest digits that give the same bits: 1.1, not 1.100000023841858. */
  read(bytes, at) {
    const value = slotOf(bytes, at, 4).getFloat32(0, true);
    const rounded = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
    return rounded.find((short) => Math.fround(short) === value) ?? value;
  },
  write(bytes, at, value) {
    if (!Number.isFinite(Math.fround(value))) fail(words.notANumber);
    slotOf(bytes, at, 4).setFloat32(0, value, true);
  },
};

const utf16 = new TextDecoder('utf-16le', { ignoreBOM: true });

/** UTF-16 in room for `units`, ended by a zero. */
export function wideText(units: number): FieldType<string> {
  const [size, maxLength] = [2 * units, units - 1];
  return {
    size,
    input: { kind: 'text', maxLength },
    read: (bytes, at) => utf16.decode(slotOf(bytes, at, size)).split('\0')[0],
    write(bytes, at, text) {
      if (text.length > maxLength) fail(words.textTooLong, { found: text.length, limit: maxLength });
      if (text.includes('\0')) fail(words.zeroInText);
      const slot = slotOf(bytes, at, size);
      for (let unit = 0; unit < units; unit++) slot.setUint16(2 * unit, text.charCodeAt(unit) || 0, true);
    },
  };
}

/** By name: the offset, the type, and whatever else the owner wants to say of the field. */
export type Fields = Record<string, readonly [at: number, type: FieldType<unknown, never>, ...unknown[]]>;

export type ValuesOf<Of extends Fields> = { [Name in keyof Of]: ReturnType<Of[Name][1]['read']> };

export interface BinaryRecord<Of extends Fields> extends FieldType<ValuesOf<Of>, Partial<ValuesOf<Of>>> {
  fields: Of;
}

/** Describes a little-endian record once, for reading and for writing. It can be a field of another. */
export function binaryRecord<const Of extends Fields>(size: number, fields: Of): BinaryRecord<Of> {
  const entries = Object.entries(fields);
  return {
    size,
    fields,
    read(bytes, start) {
      const own = new Cursor(bytes, start).bytes(size);
      return Object.fromEntries(
        entries.map(([name, [at, type]]) => [name, type.read(own, at)]),
      ) as ValuesOf<Of>;
    },
    write(bytes, start, values) {
      for (const [name, [at, type]] of entries) {
        if (values[name] !== undefined) type.write(bytes, start + at, values[name] as never);
      }
    },
  };
}

/** Reads the value at the cursor, and moves past it. */
export const readNext = <Value>(cursor: Cursor, type: FieldType<Value, never>): Value =>
  type.read(cursor.bytes(type.size), 0);

/** New bytes, with zeros where no value is given. */
export function bytesOf<Written>(type: FieldType<unknown, Written>, value: Written): Uint8Array {
  const bytes = new Uint8Array(type.size);
  type.write(bytes, 0, value);
  return bytes;
}
