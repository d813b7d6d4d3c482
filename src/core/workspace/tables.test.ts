import { expect, test } from 'vitest';
import { pack, u16 } from '../../testing/bytes';
import { buildMpq } from '../containers/mpq/fixtures';
import { NAMED_RACES, RACES_DEFINITION } from '../filetypes/dbc/fixtures';
import { linkedRows, rowFinder } from '../filetypes/shared/tables/links';
import { datLayoutOf } from '../filetypes/starcraft-dat/layouts';
import { openMod, pathOf, tblOf, textOf } from '../games/diablo2/fixtures';
import { kindOf } from '../operations/browse/filter';
import { diffContents } from '../operations/compare/textDiff';
import { openRequest } from '../operations/files/openRequest';
import { newContent } from './edits';
import { openInWorkspace } from './fixtures';

const locatorOf = ({ workspace, opened }) => workspace.locator(opened.id);
const decode = async (driver, file) => (await openRequest(file, locatorOf(driver))).decode('table');
const tableAt = async (driver, path) => decode(driver, (await locatorOf(driver)(path))[0]);
const openFiles = (files) =>
  openInWorkspace(
    buildMpq({
      files: Object.entries(files).map(([name, data]) => ({ name: name.replaceAll('/', '\\'), data })),
    }),
  );

async function linksOf(driver, path, heading) {
  const { header, columns } = await tableAt(driver, path);
  return columns[header.indexOf(heading)].schema.links;
}

/** The row that a cell of that column would name. */
async function targetOf(driver, path, heading, cell) {
  const links = await linksOf(driver, path, heading);
  for (const [at, file] of (await driver.call('linkedFiles', { links })).entries()) {
    const found = file && rowFinder(linkedRows(await decode(driver, file), links[at]), links[at])(cell);
    if (found) return `${file.path.split('/').at(-1)} ${found.row} ${found.label}`.trim();
  }
}

async function changeLines(driver, path, row, column, text) {
  const [before] = await locatorOf(driver)(path);
  await driver.edit({
    kind: 'content',
    file: driver.idOf(path),
    edit: { kind: 'table', cells: [{ row, column, text }] },
  });
  const after = { ...(await locatorOf(driver)(path))[0], type: path.slice(-3).toLowerCase() };
  const { lines } = await diffContents({ before: before.content, after }, { locate: locatorOf(driver) });
  return lines.map(({ parts }) => parts.join(''));
}

test('a Diablo II cell names a row as the game finds it, also in another archive', async () => {
  const mod = await openMod(
    {
      'cubemain.txt': textOf('input 1', 'cap'),
      'runes.txt': textOf('t1param1'),
      'armor.txt': textOf('name|code', 'Cap|cap', 'Expansion|', 'Other cap|cap', 'Hat|hat'),
    },
    { 'd2exp.mpq': { 'skills.txt': textOf('skill', 'Jab', 'Expansion', 'Fire Bolt') } },
  );
  const find = (heading, cell) => targetOf(mod, pathOf('cubemain.txt'), heading, cell);
  expect(await find('input 1', 'cap')).toBe('armor.txt 0 Cap');
  expect(await find('input 1', '"hat,qty=3"')).toBe('armor.txt 3 Hat');
  expect(await find('input 1', 'CAP')).toBeUndefined();
  expect(await targetOf(mod, pathOf('runes.txt'), 't1param1', 'fire bolt')).toBe('skills.txt 2');
  expect(await targetOf(mod, pathOf('runes.txt'), 't1param1', 'Expansion')).toBeUndefined();
  expect(kindOf(mod.workspace.listing(mod.opened.id).itemAt(pathOf('armor.txt')))).toBe('table');
});

test('a new string gets one number in every language, as one step', async () => {
  const mod = await openMod({
    'armor.txt': textOf('name|namestr', 'Cap|new'),
    'deu/patchstring.tbl': tblOf(['a']),
    'chi/patchstring.tbl': tblOf(['a', 'b', 'c']),
  });
  const [link] = await linksOf(mod, pathOf('armor.txt'), 'namestr');
  await mod.edit(await mod.call('stringAddition', { link, key: 'new', text: 'Top hat' }));
  for (const language of ['deu', 'chi'])
    expect((await tableAt(mod, pathOf(`${language}/patchstring.tbl`))).rows.slice(3)).toEqual([
      ['3', 'new', 'Top hat'],
    ]);
  expect(await targetOf(mod, pathOf('armor.txt'), 'namestr', 'new')).toBe('patchstring.tbl 3 Top hat');
  await mod.edit({ kind: 'undo' });
  expect(mod.changes()).toEqual([]);
  const bare = await openMod(
    { 'armor.txt': textOf('name') },
    { 'd2exp.mpq': { 'eng/patchstring.tbl': tblOf(['a']) } },
  );
  await expect(bare.call('stringAddition', { link, key: 'new', text: 'x' })).rejects.toThrow(
    'This archive has no',
  );
});

test('StarCraft’s rows are named from the user’s strings, in links and in the changes', async () => {
  const [units, weapons] = ['units', 'weapons'].map((name) => new Uint8Array(datLayoutOf(name).size));
  weapons[2 * 7] = 3;
  const driver = await openFiles({ 'arr/units.dat': units, 'arr/weapons.dat': weapons });
  expect((await tableAt(driver, 'arr/units.dat')).notes[0].values).toEqual({ path: 'rez/stat_txt.tbl' });
  await driver.add({
    'rez/stat_txt.tbl': pack(u16(3, 8, 18, 30), 'Guard\0*\0G\0', 'Cart\0Dug\0GG\0', 'Sling\0'),
  });
  const { details, notes } = await tableAt(driver, 'arr/units.dat');
  expect([details[0][0].note, details[1][0].note, notes]).toEqual(['Guard', 'Cart (Dug)', []]);
  expect(await targetOf(driver, 'arr/units.dat', 'groundWeapon', '7')).toBe('weapons.dat 7 Sling');
  expect(await targetOf(driver, 'arr/weapons.dat', 'label', '3')).toBe('stat_txt.tbl 2 Sling');
  expect(await changeLines(driver, 'arr/units.dat', 0, 2, '5')).toEqual(['Guard (0), subunit1: 0 → 5']);
});

test('a definition’s links lead to a table that has none, and it names the changes', async () => {
  const path = 'DBFilesClient/CHRRACES.DBC';
  const driver = await openFiles({ [path]: NAMED_RACES, 'DBFilesClient/Faction.dbc': NAMED_RACES });
  expect((await tableAt(driver, path)).definitionUrl).toMatch(/^https:.*\/ChrRaces\.dbd$/);
  const files = [{ name: 'ChrRaces.dbd', ...newContent(Buffer.from(RACES_DEFINITION)) }];
  await driver.call('supply', { companion: 'definition', files });
  expect((await tableAt(driver, path)).definitionUrl).toBeUndefined();
  expect(await targetOf(driver, path, 'Faction[1]', '2')).toMatch(/^Faction.dbc 1/);
  expect(await changeLines(driver, path, 1, 3, '2.5')).toEqual(['Elf (2), Scale: 0 → 2.5']);
});
