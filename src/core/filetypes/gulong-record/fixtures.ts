import { f32, padTo, u16, u32 } from '../../../testing/bytes';

const wide = (text) => u16(...Array.from(text, (character) => character.charCodeAt(0)));

function record(version, size, fields) {
  const bytes = padTo(size, u16(version));
  for (const [at, value] of Object.entries(fields)) bytes.set(value, 2 + Number(at));
  return bytes;
}

export const samples = {
  'keeper.npc': record(6, 410, { 0: u32(7), 4: wide('keeper.ent'), 302: wide('掌柜') }),
  'wisp.mob': record(9, 970, {
    0: u32(12),
    4: wide('wisp.ent'),
    758: wide('鬼火'),
    869: [0xaa, 0xbb, 0xcc],
    886: u16(3, 5),
    912: f32(1.1, 1.25),
  }),
};
