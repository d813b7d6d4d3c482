import { readFileSync } from 'node:fs';
import { driverOf, openInWorkspace } from '../fixtures';
import { change, objectData } from '../../filetypes/w3objects/fixtures';
import { textOf } from '../../games/diablo2/fixtures';
import { buildMpq, mapPrefix } from '../../containers/mpq/fixtures';
import { readRef, refOf, testJob } from '../../../testing/archives';
import { pick } from '../../../testing/mutations';
import { seededRandom } from '../../../testing/random';
import { modMembers } from '../../operations/mods/writeMod';
import { readMod } from '../../operations/mods/readMod';
import { facadeOf } from '../jobs';
import { concatBytes } from '../../base/bytes';

export { textOf };

/** A file is its content, or else `{ data, locale }` and the like. */
export const archiveOf = (files, fixture = {}) =>
  buildMpq({
    files: Object.entries(files).flatMap(([path, file]) =>
      file === undefined ? [] : { name: path.replaceAll('/', '\\'), ...(file.data ? file : { data: file }) },
    ),
    ...fixture,
  });

export const mapOf = (files, title = 'Isle') =>
  archiveOf({ 'war3map.w3e': 'ground', ...files }, { prefix: mapPrefix(title) });

/** From numbers to texts. */
export const wtsOf = (texts) =>
  Object.entries(texts)
    .map(([key, text]) => `STRING ${key}\r\n{\r\n${text}\r\n}\r\n\r\n`)
    .join('');

const packed = (archive) => (archive instanceof Uint8Array ? archive : archiveOf(archive));
export const open = (archive, name = 'base.mpq') => openInWorkspace(packed(archive), { name });

export async function openBeside({ workspace }, archive, name = 'modded.mpq') {
  return driverOf(
    workspace,
    await facadeOf(workspace).open({ ref: refOf(packed(archive)), name }, testJob()),
  );
}

export async function zipOf(driver, mod) {
  const parts = [];
  await facadeOf(driver.workspace).writeMod(mod, {
    ...testJob(),
    sink: async (bytes) => void parts.push(bytes),
  });
  return concatBytes(parts);
}

export const readZipped = (zip, name = 'mod') => readMod({ name, zip: refOf(zip) }, testJob());

/** The pending changes, or the differences from `base`, as they come back from a zip. */
export async function modOf(driver, { base, name } = {}) {
  return readZipped(await zipOf(driver, (await driver.call('makeMod', { base })).mod), name);
}

export async function diff(original, modded, name) {
  const base = await open(original);
  return modOf(await openBeside(base, modded), { base: base.opened.id, name });
}

export async function applied(archive, mods, choices) {
  const driver = await open(archive);
  const { mods: outcomes } = await driver.edit({ kind: 'mods', mods, ...choices });
  const text = async (path) => Buffer.from(await driver.read(path)).toString();
  return { ...driver, outcomes, text, conflicts: outcomes.flatMap(({ conflicts }) => conflicts) };
}

/** The files of a mod's folder, by path. */
export async function folderOfMod(mod) {
  const entries = modMembers(mod).map(async ({ path, content }) => [
    path,
    Buffer.from(await readRef(content)),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

export function readFolder(files) {
  const listed = Object.entries(files).map(([path, data]) => ({
    path,
    content: refOf(Buffer.from(data)),
    size: Buffer.from(data).length,
  }));
  return readMod({ name: 'folder', files: listed }, testJob());
}

const chapter = (title, texts, units) =>
  mapOf({ 'war3map.wts': wtsOf(texts), 'war3map.w3u': objectData(2, ...units) }, title);

/** `version1.mod.zip` was written from these two by the first version of the format. It has every kind of line. */
export const SAMPLE = {
  get zip() {
    return new Uint8Array(readFileSync(new URL('version1.mod.zip', import.meta.url)));
  },
  original: {
    'war3campaign.w3f': 'campaign',
    'pets.tsv': textOf(
      'name|legs|cost',
      'cat|4|10',
      'dog|4|12',
      'hen|2|3',
      'eel|0|7',
      'bee|6|1',
      'ant|6|1',
      'ant|6|2',
    ),
    'loose.tsv': 'a\tb\r\nx\t1\r\n',
    'art/old.bin': 'moves elsewhere',
    'gone.bin': 'is deleted',
    'voice.bin': { data: 'hallo', locale: 0x407 },
    'One.w3x': chapter('One', { 1: 'Guard', 2: 'Farewell' }, [
      ['hfooh000', change('unam', 'TRIGSTR_001')],
      ['hpeah001', change('uhpm', 9)],
    ]),
  },
  modded: {
    'war3campaign.w3f': 'campaign',
    'pets.tsv': textOf(
      'name|legs|cost',
      'bee|6|1',
      'cat|4|11',
      'hound|4|12',
      'eel|0|7',
      'ant|6|1',
      'ant|6|5',
      'yak|4|30',
      'ant|6|9',
    ),
    'loose.tsv': 'a\tb\nx\t2\n',
    'art/new.bin': 'moves elsewhere',
    'added.bin': 'is new',
    'voice.bin': { data: 'servus', locale: 0x407 },
    'One.w3x': chapter('Eins', { 1: 'Wache', 2: 'Lebwohl' }, [
      ['hfooh000', change('unam', 'TRIGSTR_001'), change('uhpm', 50)],
      ['hknih002', change('uhpm', 70)],
    ]),
  },
};

const ODD_VALUES = [
  null,
  -1,
  0,
  1e99,
  2 ** 31,
  '',
  '__proto__',
  '../..',
  'name',
  true,
  [],
  [[]],
  {},
  { key: [] },
];

/** Gives one value somewhere in it another. */
function withOddValue(value, random) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length === 0 || random() < 0.1) return pick(random, ODD_VALUES);
  const key = pick(random, keys);
  return Object.assign(value, { [key]: withOddValue(value[key], random) });
}

const PARTS = [
  'reliquary-mod.json',
  'tables/pets.tsv.jsonl',
  'inner/One.w3x/tables/war3map.w3u.jsonl',
  'inner/One.w3x/texts/war3map.wts.jsonl',
];

export function fuzzTargets() {
  let folder;
  const original = archiveOf(SAMPLE.original);
  async function apply(mod) {
    const { conflicts } = await applied(original, [mod], { prefer: 'last' });
    // An error in one file becomes a conflict, so a fault of ours shows as one.
    const fault = conflicts.find(({ reason }) => /TypeError|RangeError/.test(reason?.wording[0]));
    if (fault) throw new Error(fault.reason.wording[0]);
  }
  /** Damage to the text seldom leaves JSON, so the bytes choose a value to change instead. */
  async function applyAltered(bytes) {
    folder ??= await folderOfMod(await readZipped(SAMPLE.zip));
    const random = seededRandom(bytes.reduce((seed, byte) => Math.imul(seed, 31) + byte, 0));
    const path = pick(random, PARTS);
    const lines = path === PARTS[0] ? [String(folder[path])] : String(folder[path]).trim().split('\n');
    const at = Math.floor(random() * lines.length);
    const altered = lines.with(at, JSON.stringify(withOddValue(JSON.parse(lines[at]), random)));
    await apply(
      await readFolder({
        ...folder,
        [path]: bytes.every((byte) => !byte) ? folder[path] : altered.join('\n'),
      }),
    );
  }
  return [
    { name: 'a mod’s zip', bytes: SAMPLE.zip, run: async (bytes) => apply(await readZipped(bytes)) },
    { name: 'a mod’s values', bytes: new Uint8Array(64), run: applyAltered },
  ];
}
