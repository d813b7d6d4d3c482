import { beforeAll, describe, expect, test } from 'vitest';
import { corpusArchive } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { groupBy } from '../../base/groupBy';
import { baseName } from '../../base/paths';
import { derive } from '../deriving';
import { applied, modOf, open, openBeside } from './fixtures';

describe.skipIf(lacksShared)('the real Diablo II mods', { timeout: 240_000 }, () => {
  const [stock, ...files] = [
    'd2-patch-stock-no-listfile',
    'd2-mod-frosting-partial-listfile',
    'd2-mod-korean-stereo-wavs',
  ].map((name) => corpusArchive('mpq', `${name}.mpq`));
  const real = [];
  beforeAll(async () => {
    for (const { bytes, name } of files) {
      const base = await open(stock.bytes, 'patch_d2.mpq');
      const driver = await openBeside(base, bytes, name);
      await driver.call('findNames', { thorough: true });
      real.push({ driver, mod: await modOf(driver, { base: base.opened.id, name }) });
    }
  }, 240_000);

  test.for([
    [0, 8],
    [1, 32],
  ])('mod %i gives back its %i tables byte for byte, and by cell', async ([index, count]) => {
    const { driver, mod } = real[index];
    const result = await applied(stock.bytes, [mod]);
    const tables = mod.entries.filter(({ table }) => table);
    expect(tables).toHaveLength(count);
    expect(
      mod.entries.filter(
        ({ path, was, file, exact, isDerived }) =>
          /\.(txt|bin)$/.test(path) && was && (file ?? exact) && !isDerived,
      ),
    ).toEqual([]);
    for (const { path } of tables)
      expect(Buffer.from(await result.read(path)).equals(await driver.read(path)), path).toBe(true);
    expect(result.changes()).toContainEqual(expect.stringMatching(/^replaced .*treasureclassex.bin$/i));
  });

  test('only the one that needs the game’s other archives to be compiled keeps its .bin tables', () => {
    expect(real.map(({ mod }) => mod.entries.filter(({ isDerived }) => isDerived).length)).toEqual([0, 26]);
  });

  test('they conflict in three tables, and their merge is compiled', async () => {
    const merged = await applied(
      stock.bytes,
      real.map(({ mod }) => mod),
      { prefer: 'last' },
    );
    const byTable = groupBy(merged.conflicts, ({ path }) => baseName(path).toLowerCase());
    const bothChanged = (name) =>
      byTable
        .get(name)
        .flatMap(({ cells }) => cells.filter(({ was, first, last }) => was !== first && was !== last)).length;
    expect([...byTable.keys()].sort()).toEqual([
      'cubemain.txt',
      'experience.txt',
      'gamble.bin',
      'qualityitems.bin',
      'treasureclassex.txt',
    ]);
    expect([
      bothChanged('experience.txt'),
      bothChanged('treasureclassex.txt'),
      byTable.get('cubemain.txt').length,
    ]).toEqual([30, 746, 16]);
    expect((await derive(merged.workspace, merged.opened)).filter(({ level }) => level === 'error')).toEqual(
      [],
    );
    // Both change this table without a conflict, so its records can be neither's.
    const records = Buffer.from(await merged.read('data/global/excel/misc.bin'));
    for (const { driver } of real)
      expect(records.equals(await driver.read('data/global/excel/misc.bin'))).toBe(false);
  });
});
