import { pack, u16, u32 } from '../../../testing/bytes';

export const samples = {
  'diablo.tbl': pack(
    u16(0, 1),
    u32(1),
    1,
    u32(40, 1, 51),
    u16(0),
    1,
    u16(0),
    u32(0, 40, 44),
    u16(7),
    'key\0Potion\0',
  ),
  'starcraft.tbl': pack(u16(2, 6, 15), 'Marine\0*\0\x03Go\0'),
};

/** Each key has the slot of its own number, and an empty text. */
export function tblOf(keys) {
  const stringsAt = 21 + 19 * keys.length;
  let at = stringsAt;
  const slots = keys.map((key, index) => pack(1, u16(index), u32(0, at, (at += key.length + 2) - 1), u16(1)));
  const strings = Buffer.from(keys.map((key) => `${key}\0\0`).join(''), 'latin1');
  const header = pack(u16(0, keys.length), u32(keys.length), 1, u32(stringsAt, keys.length, at));
  return Buffer.concat([header, ...keys.map((_, index) => u16(index)), ...slots, strings]);
}
