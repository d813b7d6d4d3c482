import { f32, pack, u16, u32 } from '../../../testing/bytes';

/** The rows are from the north. A point is grass (g), snow on a cliff (S) or deep water (~). */
export function terrainOf(version, rows) {
  const point = (letter) => {
    const [ground, flags] = [Number(letter === 'S'), letter === '~' ? 4 : 0];
    const packed = version === 11 ? ground | (flags << 4) : u16(ground | (flags << 6));
    return [u16(letter === '~' ? 7000 : 8192, 8192), packed, 0, letter === 'S' ? 3 : 2];
  };
  return pack(
    [
      'W3E!',
      u32(version),
      'L',
      u32(0, 2),
      'LgrsWsnw',
      u32(1),
      'CLdi',
      u32(rows[0].length, rows.length),
      f32(0, 0),
    ],
    rows.toReversed().map((row) => [...row].map(point)),
  );
}

const ROWS = ['SSgg', 'SSgg', 'gg~~', 'gg~~'];

export const samples = { 'classic.w3e': terrainOf(11, ROWS), 'reforged.w3e': terrainOf(12, ROWS) };
