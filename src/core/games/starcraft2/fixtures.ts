import { pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

const utf8 = (text) => new TextEncoder().encode(text);

function vint(value) {
  const bytes = [];
  for (let rest = BigInt(value) << 1n; bytes.length === 0 || rest > 0n; rest >>= 7n)
    bytes.push(Number(rest & 127n) | (rest > 127n ? 128 : 0));
  return bytes;
}

function tagged(value) {
  if (typeof value === 'string') return [2, vint(utf8(value).length), utf8(value)];
  if (typeof value !== 'object') return [9, vint(value)];
  if (Array.isArray(value)) return [4, 1, 0, vint(value.length), value.map(tagged)];
  return [
    5,
    vint(Object.keys(value).length),
    Object.entries(value).map(([key, member]) => [vint(key), tagged(member)]),
  ];
}

export const replayHead = (build, game = 'StarCraft II replay') =>
  pack('MPQ\x1b', zeros(12), tagged({ 0: game, 1: { 1: 4, 2: 1, 3: 2, 4: build, 5: build }, 3: 22_400 }));

/** Takes pairs of a width and a number, and ends on a whole byte. */
function bits(...fields) {
  const bytes = [];
  let used = 8;
  for (const [width, value] of fields) {
    for (let left = width; left > 0;) {
      if (used === 8) used = bytes.push(0) * 0;
      const taken = Math.min(left, 8 - used);
      left -= taken;
      bytes[bytes.length - 1] |= (Math.floor(value / 2 ** left) % 2 ** taken) << used;
      used += taken;
    }
  }
  return bytes;
}

const chat = (loops, sender, audience, text) => [
  bits([2, 1], [14, loops], [5, sender], [4, 0], [3, audience], [11, utf8(text).length]),
  utf8(text),
];

const player = (name, race, team, result) => ({
  0: name,
  2: race,
  3: { 0: 255, 1: 180, 2: 20, 3: 30 },
  4: 2,
  5: team,
  8: result,
});

/** The second player sends as 0 and the first as 1. An observer is 2. */
export const replayFiles = {
  'replay.details': pack(
    tagged({
      0: [player('&lt;AB&gt;<sp/>Ann', '星灵', 0, 1), player('Bo', '异虫', 1, 2)],
      1: 'Isle',
      5: (1_500_000_000n + 11_644_473_600n) * 10_000_000n + 5_000_000n,
      12: 4,
    }),
  ),
  'replay.attributes.events': pack(0, u32(0, 2, 999, 3001), 1, 'torP', u32(999, 3001), 2, 'DNAR'),
  'replay.tracker.events': pack([0, 9, { 0: 1, 2: 1 }, 0, 9, { 0: 2, 2: 0 }, 0, 1, {}].map(tagged)),
  'replay.message.events': pack(
    chat(224, 0, 0, '你好'),
    bits([2, 0], [6, 0], [5, 1], [4, 1], [3, 1], [64, 5]),
    chat(2240, 1, 1, 'gg'),
    chat(0, 2, 4, 'wow'),
  ),
};

const text = (key, locale, value) => [u16(key.length), key, locale, u16(utf8(value).length), utf8(value)];
const slot = (number, control, race) => [number, u32(control, 0), race, 0, zeros(12), 0];

export const documentFiles = {
  DocumentHeader: pack(
    padTo(44, 'H2CS', u32(8)),
    [u32(1), 'bnet:Liberty', 0, u32(5)],
    text('DocInfo/Name', 'RKok', '섬'),
    text('DocInfo/Name', 'SUne', '<c val="ff8000">Isle</c>'),
    text('DocInfo/Name', 'NChz', '岛'),
    text('DocInfo/Author', 'RKok', 'Ann'),
    text('DocInfo/DescLong', 'SUne', 'One<n/>Two &amp; <s val="Big">three</s>'),
  ),
  MapInfo: pack(
    [
      'IpaM',
      u32(34),
      zeros(8),
      u32(8, 8, 1, 2),
      'a.tga',
      0,
      0,
      u32(0, 0),
      'Dark',
      0,
      'Agria',
      0,
      u32(2, 2, 8, 6),
    ],
    // The 1 and the zeros after it could pass for a list of one unused slot.
    [zeros(8), 0, u16(0), zeros(32), u32(1), zeros(24), u32(2), slot(0, 3, ''), slot(1, 1, 'Zerg')],
  ),
  Objects: pack(
    '<PlacedObjects Version="27">',
    '<ObjectPoint Id="1" Position="5,3,0" Type="StartLoc"/><ObjectPoint Position="1,1,0" Type="Normal"/>',
    '<ObjectUnit Position="3,3,0" UnitType="RichMineralField"/><ObjectDoodad Type="Tree"/>',
    '</PlacedObjects>',
  ),
  'Minimap.tga': pack(0, 0, 2, zeros(9), u16(8, 8), 24, 0, zeros(192)),
};
