import { f32, pack, u32, zeros } from '../../../testing/bytes';

/** `place` is the level and the data column, for the kinds that have them. */
export function change(field, value, ...place) {
  const [type, stored] =
    typeof value === 'string'
      ? [3, [new TextEncoder().encode(value), 0]]
      : Number.isInteger(value)
        ? [0, u32(value)]
        : [2, f32(value)];
  return pack(field, u32(type, ...place), stored, 'junk');
}

/** An object is its id, or its base's id and its own, then its changes. */
export function objectData(version, ...objects) {
  const table = (idLength) => {
    const own = objects.filter(([ids]) => ids.length === idLength);
    const sets = version >= 3 ? u32(1, 0) : [];
    return [
      u32(own.length),
      own.map(([ids, ...changes]) => [ids, zeros(8 - idLength), sets, u32(changes.length), changes]),
    ];
  };
  return pack(u32(version), table(4), table(8));
}

export const samples = {
  'units.w3u': objectData(
    2,
    ['hfoo', change('uhpm', 500), change('usca', 1.1)],
    [
      'hfooh000',
      change('unam', 'TRIGSTR_001'),
      change('uico', 'Icons\\Guard.tga'),
      change('utip', 'Train |cffffcc00G|ruard'),
    ],
    ['hpeah001'],
  ),
  'abilities.w3a': objectData(3, [
    'AHbzA000',
    change('anam', 'Hail', 0, 0),
    change('Hbz1', 6, 1, 1),
    change('aub1', 'Deals <A000,DataA1> damage.', 1, 0),
  ]),
};
