import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { openBytes, readNamed, refOf, testJob } from '../../../testing/archives';
import { buildHashedGdf } from '../../containers/gdf-hashed/fixtures';
import { buildMpq } from '../../containers/mpq/fixtures';
import { recover } from '../../../testing/nameRecovery';
import { GAMES } from '../../games/registry';
import { applyName } from '../../containers/shared/naming';
import { openArchive } from '../open/openArchive';
import { loadGameNames, recoverNames } from './recover';
import { Knowledge } from './knowledge';
import { parsePattern } from './patternSyntax';

const filesOf = (files) => files.map((file) => (file.name ? file : { name: file, data: '\0\0\0\0' }));
const build = (files, options = {}) => buildMpq({ files: filesOf(files), listfile: false, ...options });
const open = (files, options = {}) => openBytes(build(files, options));
const script = (...strings) => ({
  name: 'war3map.j',
  data: strings.map((text) => `call Use(${JSON.stringify(text)})\n`).join(''),
  codec: 'zlib',
});
const namelessIn = (archive) => archive.entries.filter((entry) => entry.name === undefined).length;

async function expectAllNamed(archive) {
  const found = await recover(archive);
  expect(namelessIn(archive), `after ${found.map(({ rawName }) => rawName)}`).toBe(0);
  return Object.fromEntries(found.map(({ rawName, source }) => [rawName, source]));
}

it("carries a base archive's names over to its patch, and leaves the rest listed", async () => {
  const patch = await open(['mod\\Unusual.xyz', 'q8w7e6r5.t4']);
  const found = await recover(patch, [{ source: 'otherArchive', names: ['other.txt', 'mod/Unusual.xyz'] }]);
  expect(found).toEqual([{ rawName: 'mod\\Unusual.xyz', source: 'otherArchive' }]);
  expect(namelessIn(patch)).toBe(1);
});

it.each([{}, { version: 4, tables: 'extended' }])(
  'derives the names that a script implies: %j',
  async (options) => {
    const files = [
      script('a.mdl', 'Art\\Glow', 'Icons\\BTNx.blp', 'Theme Song (long).wav'),
      'a.mdx',
      'a_portrait.mdx',
      'Art\\Glow.blp',
      'ReplaceableTextures\\CommandButtonsDisabled\\DISBTNx.blp',
      'war3mapImported\\Theme Song (long).mp3',
    ];
    expect(await expectAllNamed(await open(files, options))).toMatchObject({
      'war3map.j': 'builtin',
      'a.mdx': 'reference',
    });
  },
);

it('reports all that another copy of the archive needs', async () => {
  const bytes = build([script('x\\y1.mdl'), 'x\\y1.mdx', 'x\\y2.mdx']);
  const copy = await openBytes(bytes);
  for (const { rawName, source } of structuredClone(await recover(await openBytes(bytes))))
    applyName(copy, rawName, source);
  expect(namelessIn(copy)).toBe(0);
});

it('follows references through files that only their names unlock', async () => {
  const locked = (name, data) => ({ name, data, encrypted: true });
  const archive = await open([
    script('one\\first.cfg'),
    locked('one\\first.cfg', 'next=two/second.cfg'),
    locked('two\\second.cfg', '"deep\\last.x"'),
    locked('deep\\last.x', 'the end'),
  ]);
  await expectAllNamed(archive);
  expect(Buffer.from(await readNamed(archive, 'deep\\last.x')).toString()).toBe('the end');
});

it('reads paths out of nameless binary files, with stray bytes around them', async () => {
  const data = Buffer.from(
    '\x01\0\0C\xff\xff\xffSkins\\a.blp\0\x02\0\0\0,Sounds\\b.wavQ\x03\x0dc.ai\0\0\0',
    'latin1',
  );
  const archive = await open([{ name: 'k3j4h5g6', data }, 'Skins\\a.blp', 'Sounds\\b.wav', 'c.ai']);
  await recover(archive);
  expect(namelessIn(archive)).toBe(1);
});

it('finds a path that lies across two pieces of a large file', async () => {
  const data = `${'//\n'.repeat(43_686)}"Far\\Away\\Across the border.xyz"\n`;
  await expectAllNamed(
    await open([{ name: 'war3map.j', data, codec: 'zlib' }, 'Far\\Away\\Across the border.xyz']),
  );
});

it('keeps the bytes of each name, whichever encoding the reference is in', async () => {
  const [gbk, big5] = [iconv.encode('英雄.mdx', 'gbk'), iconv.encode('成功\\許.blp', 'big5')];
  const table = { name: 'war3map.w3u', data: Buffer.concat([Buffer.alloc(8), big5, Buffer.alloc(8)]) };
  const found = await expectAllNamed(
    await open([script('英雄.mdl'), table, { name: gbk }, { name: '英雄.mdx' }, { name: big5 }]),
  );
  expect(Object.keys(found)).toEqual(
    expect.arrayContaining([gbk, big5, Buffer.from('英雄.mdx')].map((name) => name.toString('latin1'))),
  );
});

it('continues series, and tries known base names in known folders', async () => {
  const listed = ['pics\\shot0098.xyz', 'pics\\door_a.xyz', 'other\\lamp.xyz'].map((name) => ({ name }));
  const hidden = [
    'pics\\shot0007.xyz',
    'pics\\shot0150.xyz',
    'pics\\shot0260.xyz',
    'pics\\door_f.xyz',
    'pics\\lamp.xyz',
  ];
  const archive = await open([...listed, ...hidden.map((name) => ({ name, listed: false }))], {
    listfile: true,
  });
  expect(new Set(Object.values(await expectAllNamed(archive)))).toEqual(new Set(['derived']));
});

it("names Diablo II's pictures from table cells, and a monster's animations from its token", async () => {
  const table = { name: 'data\\global\\excel\\armor.txt', data: 'name\tinvfile\r\nHat\tmyhat\r\n' };
  const others = ['items\\myhat.dc6', 'monsters\\Q7\\COF\\Q7NUHTH.cof', 'monsters\\Q7\\RH\\Q7RHHVYA11HS.dcc'];
  await expectAllNamed(await open([table, ...others.map((name) => `data\\global\\${name}`)]));
});

it.each(['gbk', 'big5'])(
  'names a hashed GDF in %s from a UTF-16 text, without folding second bytes',
  async (codePage) => {
    const names = ['Data\\劍俠\\龍a1.dds', 'Data\\劍俠\\龍a2.dds', 'Pic00012.czip'];
    const index = {
      name: 'Data\\index.txt',
      data: iconv.encode('./Data/劍俠/龍a1.dds\r\n', 'utf-16le', { addBOM: true }),
    };
    const files = [index, ...names.map((name) => ({ name, data: '\0', listed: false }))];
    await expectAllNamed(await openBytes(buildHashedGdf({ files, codePage })));
  },
);

it('reads nothing where no name is missing, or the lists supply the rest', async () => {
  for (const listfile of [true, false]) {
    const ref = refOf(build([script('a.mdx'), 'a.mdx'], { listfile }));
    const archive = await openArchive(ref);
    archive.recipe = () => expect.unreachable();
    const found = await recover(archive, [{ source: 'remembered', names: ['a.mdx', 'war3map.j'] }]);
    expect(found).toHaveLength(listfile ? 0 : 2);
  }
});

it('goes on past a damaged file', async () => {
  const broken = {
    name: 'war3map.wts',
    data: 'text '.repeat(99),
    codec: 'zlib',
    editSectors: ([sector]) => sector.fill(0xff, 1),
  };
  await expectAllNamed(await open([broken, script('x.y'), 'x.y']));
});

it('can be cancelled from the event loop', async () => {
  const controller = new AbortController();
  const job = { ...testJob(controller.signal), report: () => setTimeout(() => controller.abort()) };
  await expect(recover(await open(['q8w7e6r5.t4']), [], job)).rejects.toMatchObject({ name: 'AbortError' });
});

it.each(GAMES)('has well-formed patterns for $id', async (game) => {
  const games = await loadGameNames({ game, container: { id: 'mpq' } });
  for (const pattern of games.flatMap(({ stock }) => stock)) parsePattern(pattern);
  expect(new Knowledge(games).places.filter((place) => !place.includes('%'))).toEqual([]);
});

it('tells what it saw of the files that stay nameless, which need not be opened again', async () => {
  const sound = { name: 'q8w7e6r5.t4', data: 'OggS\0\x02 and so on' };
  const archive = await open([script('a.mdx'), 'a.mdx', sound]);
  const sightings = await recoverNames(archive, { lists: [] }, testJob(), () => {});
  const { id } = archive.entries.find(({ name }) => name === undefined);
  expect(sightings).toMatchObject([{ id, type: 'ogg', size: sound.data.length, codec: 'stored' }]);
});
