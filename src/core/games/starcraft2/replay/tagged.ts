import { Cursor } from '../../../base/cursor';
import { fail } from '../../../base/problems';
import { decodeText } from '../../../base/text';
import { words as filetypeWords } from '../../../filetypes/words';
import { checkCardItems } from '../../shared/mapCard';

/** A list, a record by its keys, bytes, a number, or nothing. */
export type Tagged = Tagged[] | Map<number, Tagged> | Uint8Array | number | undefined;

const MOST_DEPTH = 32;

export const damagedReplay = (): never => fail(filetypeWords.damagedAssetData, { format: 'SC2Replay' });

/** Seven bits to a byte, with the sign lowest. A time loses its last digits, which are below a millisecond. */
function varInt(cursor: Cursor): number {
  let byte = cursor.u8();
  const sign = byte & 1 ? -1 : 1;
  let value = (byte & 0x7f) >> 1;
  for (let scale = 64; byte & 0x80; scale *= 128) {
    if (scale > 2 ** 64) damagedReplay();
    byte = cursor.u8();
    value += (byte & 0x7f) * scale;
  }
  return sign * value;
}

/** These values say what they are, so one reader serves every build of the games. */
export function readTagged(cursor: Cursor): Tagged {
  let values = 0;
  function read(depth: number): Tagged {
    if (depth > MOST_DEPTH) damagedReplay();
    checkCardItems(++values);
    const repeated = <Member>(member: () => Member): Member[] => {
      const members = [];
      for (let left = varInt(cursor); left > 0; left--) members.push(member());
      return members;
    };

    switch (cursor.u8()) {
      case 0:
        return repeated(() => read(depth + 1));
      case 1:
        return cursor.bytes(Math.ceil(varInt(cursor) / 8));
      case 2:
        return cursor.bytes(varInt(cursor));
      case 3:
        varInt(cursor);
        return read(depth + 1);
      case 4:
        return cursor.u8() ? read(depth + 1) : undefined;
      case 5:
        return new Map(repeated(() => [varInt(cursor), read(depth + 1)]));
      case 6:
        return cursor.u8();
      case 7:
        return cursor.bytes(4);
      case 8:
        return cursor.bytes(8);
      case 9:
        return varInt(cursor);
      default:
        return damagedReplay();
    }
  }
  return read(0);
}

export const memberOf = (record: Tagged, key: number): Tagged =>
  record instanceof Map ? record.get(key) : undefined;

export function numberOf(record: Tagged, key: number): number | undefined {
  const value = memberOf(record, key);
  return typeof value === 'number' ? value : undefined;
}

export function stringOf(record: Tagged, key: number): string {
  const value = memberOf(record, key);
  return value instanceof Uint8Array ? decodeText(value, 'utf-8') : '';
}
