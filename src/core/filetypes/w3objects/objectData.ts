import { concatBytes, fromByteString, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { checkTableSize } from '../shared/limits';
import { bytesOf, u32 } from '../shared/records/record';
import { words } from './words';

/** By the number that is stored. */
export const VALUE_TYPES = ['int', 'real', 'unreal', 'text'] as const;

export type ValueType = (typeof VALUE_TYPES)[number];

/** One changed field of an object. */
export interface FieldChange {
  field: string;
  /** One that is not known stays a number, and has no value. */
  type: ValueType | number;
  level: number;
  /** 1 to 9 for an ability's DataA to DataI. */
  dataColumn: number;
  /** As stored, without a text's zero. */
  value: Uint8Array;
  /** Zeros, one of the object's ids, or junk. */
  endMark: Uint8Array;
}

export interface GameObject {
  baseId: string;
  /** Zeros for a stock object. */
  newId: string;
  /** Before version 3 there is one, without flags. */
  sets: { flags: number; changes: FieldChange[] }[];
}

export interface ObjectData {
  version: number;
  hasLevels: boolean;
  /** The changed stock objects, then the custom ones. */
  tables: GameObject[][];
  rest: Uint8Array;
}

const NEWEST_VERSION = 3;
const hasSets = (version: number): boolean => version >= 3;

export const NO_ID = '\0\0\0\0';
export const idOf = ({ baseId, newId }: GameObject): string => (newId === NO_ID ? baseId : newId);
export const changesOf = ({ sets }: GameObject): FieldChange[] => sets.flatMap(({ changes }) => changes);

export function readObjectData(bytes: Uint8Array, extension: string): ObjectData {
  const cursor = new Cursor(bytes);
  const version = cursor.u32();
  if (version < 1 || version > NEWEST_VERSION) fail(words.unknownVersion, { version });
  const hasLevels = ['w3a', 'w3d', 'w3q'].includes(extension);
  const readId = (): string => toByteString(cursor.bytes(4));
  let parts = 0;
  function readList<Part>(count: number, readOne: () => Part): Part[] {
    const list: Part[] = [];
    while (list.length < count) list.push(readOne());
    return list;
  }
  function readChange(): FieldChange {
    checkTableSize(++parts, 1);
    const field = readId();
    const code = cursor.u32();
    const type = code in VALUE_TYPES ? VALUE_TYPES[code] : code;
    const [level, dataColumn] = hasLevels ? [cursor.u32(), cursor.u32()] : [0, 0];
    const value = type === 'text' ? cursor.zeroTerminated() : cursor.bytes(type === code ? 0 : 4);
    return { field, type, level, dataColumn, value, endMark: cursor.bytes(4) };
  }
  function readSet(): GameObject['sets'][number] {
    checkTableSize(++parts, 1);
    return { flags: hasSets(version) ? cursor.u32() : 0, changes: readList(cursor.u32(), readChange) };
  }
  function readObject(): GameObject {
    checkTableSize(++parts, 1);
    return {
      baseId: readId(),
      newId: readId(),
      sets: readList(hasSets(version) ? cursor.u32() : 1, readSet),
    };
  }
  const tables = readList(2, () => readList(cursor.u32(), readObject));
  return { version, hasLevels, tables, rest: cursor.bytes(cursor.remaining) };
}

export function writeObjectData({ version, hasLevels, tables, rest }: ObjectData): Uint8Array {
  const parts: Uint8Array[] = [];
  const numbers = (...values: number[]): unknown => parts.push(...values.map((value) => bytesOf(u32, value)));
  numbers(version);
  for (const objects of tables) {
    numbers(objects.length);
    for (const { baseId, newId, sets } of objects) {
      parts.push(fromByteString(baseId + newId));
      if (hasSets(version)) numbers(sets.length);
      for (const { flags, changes } of sets) {
        numbers(...(hasSets(version) ? [flags] : []), changes.length);
        for (const { field, type, level, dataColumn, value, endMark } of changes) {
          parts.push(fromByteString(field));
          numbers(
            typeof type === 'number' ? type : VALUE_TYPES.indexOf(type),
            ...(hasLevels ? [level, dataColumn] : []),
          );
          parts.push(value, ...(type === 'text' ? [Uint8Array.of(0)] : []), endMark);
        }
      }
    }
  }
  return concatBytes([...parts, rest]);
}
