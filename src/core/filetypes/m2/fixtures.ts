import { f32, pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

/** Collects the data behind a header. `array` stores items there, and gives their count and offset. */
function heap(headerBytes) {
  const parts = [];
  let end = headerBytes;
  return {
    array(items) {
      const bytes = pack(items);
      parts.push(bytes);
      return u32(items.length, (end += bytes.length) - bytes.length);
    },
    behind: (...header) => pack(padTo(headerBytes, header), parts),
  };
}

const viewOf = ({ array }, version) => [
  array([u16(2), u16(1), u16(0)]),
  array([u16(2), u16(1), u16(0)]),
  array([]),
  array([padTo(version < 260 ? 32 : 48, u16(0, 0, 0, 3, 0, 3))]),
  array([u16(0, 0, 0, 0, 0xffff, 0, 0, 1, 0, 0, 0, 0)]),
  u32(0),
];

const vertex = (y, z) => pack(f32(0, y, z), [255, 0, 0, 0], zeros(4), f32(1, 0, 0, y, z, 0, 0));

/**
 * A triangle that wears a creature skin. Its bone rises by 2 in "Stand", and turns half round in "Walk", whose keys
 * are in a file of their own from version 264 on.
 */
export function m2Files(stem, version) {
  const [model, skin, anim] = [heap(0x144), heap(48), heap(0)];
  const { array } = model;
  const isEarly = version < 264;
  const turn = (...parts) =>
    version < 260 ? f32(...parts) : u16(...parts.map((part) => (part ? -1 : 32767)));
  const track = (stand, walk) =>
    isEarly
      ? [
          u16(1, -1),
          array([u32(0, 1), u32(2, 3)]),
          array([100, 1100, 2000, 2500].map((time) => u32(time))),
          array([...stand, ...walk]),
        ]
      : [
          u16(1, -1),
          array([array([u32(0), u32(1000)]), anim.array([u32(0), u32(500)])]),
          array([array(stand), anim.array(walk)]),
        ];
  const [origin, unturned] = [f32(0, 0, 0), turn(0, 0, 0, 1)];
  const bone = [
    [u32(-1, 0), u16(-1, 0), zeros(version < 260 ? 0 : 4)],
    track([origin, f32(0, 0, 2)], [origin, origin]),
    track([unturned, unturned], [unturned, turn(0, 0, 1, 0)]),
    [u16(0, -1), zeros(isEarly ? 24 : 16), f32(0, 0, 1)],
  ];
  const sequences = isEarly
    ? [padTo(68, u16(0, 0), u32(100, 1100)), padTo(68, u16(4, 0), u32(2000, 2500))]
    : [padTo(64, u16(0, 0), u32(1000, 0, 0x20)), padTo(64, u16(4, 0), u32(500))];
  const none = (arrays) => zeros(8 * arrays);
  const early = (...parts) => (isEarly ? parts : []);
  const bytes = model.behind(
    ['MD20', u32(version), none(1), u32(0), none(1), array(sequences), none(1), early(none(1))],
    [array([bone]), none(1), array([vertex(0, 0), vertex(1, 0), vertex(0, 1)])],
    isEarly ? array([viewOf(model, version)]) : u32(1),
    [
      none(1),
      array([u32(11, 0, 0, 0)]),
      none(3),
      early(none(1)),
      array([u16(4, 0)]),
      none(1),
      array([u16(0)]),
    ],
  );
  if (isEarly) return { [`${stem}.m2`]: bytes };
  return {
    [`${stem}.m2`]: bytes,
    [`${stem}00.skin`]: skin.behind('SKIN', viewOf(skin, version)),
    [`${stem}0004-00.anim`]: anim.behind(),
  };
}

const solidBlp = (red, green, blue) =>
  pack('BLP2', u32(1), [3, 8, 2, 0], u32(1, 1), padTo(64, u32(1172)), padTo(64, u32(4)), zeros(1024), [
    blue,
    green,
    red,
    255,
  ]);

export const samples = {
  ...m2Files('Creature/Classic', 256),
  ...m2Files('Creature/Crusade', 260),
  ...m2Files('Creature/Wrath', 264),
  'Creature/WrathBlue.blp': solidBlp(0, 0, 200),
  'Creature/WrathRed.blp': solidBlp(200, 0, 0),
};
