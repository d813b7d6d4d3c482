import { f32, pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

const chunk = (tag, ...data) => pack([...tag].reverse(), u32(pack(data).length), data);
const version = chunk('MVER', u32(17));

export const samples = {
  'World/Hut.wmo': pack(
    version,
    chunk('MOHD', padTo(64, u32(1, 1))),
    chunk('MOTX', 'Unused.blp\0\0Textures\\Flag.tga\0\0\0'),
    chunk('MOMT', padTo(64, u32(4, 0, 0, 12))),
    chunk('MODN', 'Creature\\Wrath.MDX\0\0'),
    chunk('MODD', zeros(40)),
  ),
  // Its second triangle is only for collisions.
  'World/Hut_000.wmo': pack(
    version,
    chunk(
      'MOGP',
      zeros(68),
      chunk('MOVI', u16(0, 1, 2, 1, 3, 2)),
      chunk('MOVT', f32(0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1)),
      chunk('MONR', f32(1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0)),
      chunk('MOTV', f32(0, 1, 1, 1, 0, 0, 1, 0)),
      chunk('MOBA', zeros(12), u32(0), u16(3, 0, 2), 0, 0),
    ),
  ),
};
