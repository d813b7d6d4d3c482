import { encode } from 'fast-png';
import { createArchive, openArchive } from '../../core';
import { buildMpq, mapPrefix } from '../../core/containers/mpq/fixtures';
import { terrainOf } from '../../core/filetypes/w3e/fixtures';
import { change, objectData } from '../../core/filetypes/w3objects/fixtures';
import { pack, u32, zeros } from '../../testing/bytes';
import { chestMdx } from './chest/model';
import { chestSkin } from './chest/skin';
import { pandaFiles } from './panda.fixtures';

const SKIN = 'Textures\\Chest.blp';
const SIDE = 64;

/** The map's details refer to these by number. */
const STRINGS = [
  '|cffffcc00Relic Isle|r',
  'Reliquary',
  'An old chest has washed ashore.|nGuard the |cffffcc00relic|r inside until dawn.',
  'Wardens',
  'Raiders',
  'Guard the |cffffcc00relic|r!',
  'Wave %d lands in the north.',
  'The relic is safe. You win!',
];
const reference = (index) => `TRIGSTR_${String(index).padStart(3, '0')}`;

const details = pack(
  u32(25, 1, 6052),
  `${reference(0)}\0${reference(1)}\0${reference(2)}\0` + '1-2\0',
  [zeros(48), u32(SIDE, SIDE, 0), 'L', u32(0)],
  [zeros(4), u32(0), zeros(4), zeros(24), zeros(1), zeros(5)],
  u32(2),
  [u32(0, 1, 1, 0), `${reference(3)}\0`, zeros(16)],
  [u32(1, 2, 2, 0), `${reference(4)}\0`, zeros(16)],
  [u32(1, 0, -1), 'Everyone\0'],
  zeros(16),
);

function islandPoint(x, y) {
  const [across, down] = [x - SIDE / 2, y - SIDE / 2];
  const angle = Math.atan2(down, across);
  const distance = Math.hypot(across, down) + 3 * Math.sin(3 * angle) + 2 * Math.cos(5 * angle);
  return distance > 25 ? '~' : Math.hypot(across + 4, down + 5) + Math.sin(4 * angle) < 8 ? 'S' : 'g';
}

const range = (length) => Array.from({ length }, (_, index) => index);
const terrain = terrainOf(
  11,
  range(SIDE + 1).map((y) => range(SIDE + 1).map((x) => islandPoint(x, y))),
);

const units = objectData(
  2,
  ...[
    ['hfooh000', 'Isle Warden', 'Train a |cffffcc00Warden|r', 620, 135],
    ['hrifh001', 'Lookout', 'Train a |cffffcc00Lookout|r', 410, 205],
    ['ogruo000', 'Sea Raider', 'Train a |cffffcc00Raider|r', 780, 200],
  ].map(([ids, name, tip, life, gold]) => [
    ids,
    change('unam', name),
    change('utip', tip),
    change('uhpm', life),
    change('ugol', gold),
  ]),
);

const script = `function main takes nothing returns nothing
    call DisplayTextToForce(GetPlayersAll(), "${reference(5)}")
    call DisplayTextToForce(GetPlayersAll(), "Raiders come by sea. Keep a lookout on the hill.")
endfunction
`;

async function isle() {
  const wts = STRINGS.map((text, index) => `STRING ${index}\r\n{\r\n${text}\r\n}\r\n`).join('\r\n');
  const files = Object.entries({
    'war3map.w3i': details,
    'war3map.w3e': terrain,
    'war3map.w3u': units,
    'war3map.wts': wts,
    'war3map.j': script,
    'Doodads\\Chest.mdx': chestMdx(SKIN),
  }).map(([name, data]) => ({ name, data, codec: 'zlib' }));
  const map = await openArchive(buildMpq({ files, prefix: mapPrefix('Relic Isle') }), { name: 'isle.w3x' });
  const { width, height, rgba } = chestSkin();
  await map.writePicture(SKIN, encode({ width, height, data: rgba }), { format: 'blp1-paletted' });
  return map.save({ compact: true });
}

const GOODS = [
  ['竹杖', 'Bamboo staff', 'weapon'],
  ['长剑', 'Long sword', 'weapon'],
  ['飞刀', 'Throwing knife', 'weapon'],
  ['斗笠', 'Straw hat', 'armour'],
  ['围巾', 'Scarf', 'armour'],
  ['布鞋', 'Cloth shoes', 'armour'],
  ['灯笼', 'Lantern', 'charm'],
  ['玉佩', 'Jade pendant', 'charm'],
];

function itemTable() {
  const rows = range(5).flatMap((grade) =>
    GOODS.map(([chinese, english, slot], index) => {
      const power = (grade + 1) * (9 + ((index * 5) % 7));
      const [attack, defence] = { weapon: [power, 0], armour: [0, power], charm: [grade + 1, grade + 2] }[
        slot
      ];
      return [
        100 * (grade + 1) + index,
        chinese,
        english,
        slot,
        1 + 10 * grade,
        attack,
        defence,
        power * 15 * (grade + 1),
      ];
    }),
  );
  const header = ['id', 'name', 'english', 'slot', 'level', 'attack', 'defence', 'price'];
  return `\ufeff${[header, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}

async function panda() {
  const archive = await createArchive('gdf-hashed');
  for (const [path, bytes] of Object.entries({ ...pandaFiles(), 'items.csv': itemTable() }))
    await archive.write(path, bytes);
  return archive.save();
}

/** By their names in `public/samples`. */
export const sampleArchives = async () => ({ 'isle.w3x': await isle(), 'panda.gdf': await panda() });
