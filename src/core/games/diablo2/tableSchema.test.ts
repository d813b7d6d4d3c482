import { expect, test } from 'vitest';
import { openMod, pathOf } from './fixtures';
import { pack, u16, u32 } from '../../../testing/bytes';
import schemaOf from './tableSchema';

const columnOf = (table, heading) => schemaOf(pathOf(`${table}.txt`)).columns.get(heading);
const linksOf = (table, heading) =>
  columnOf(table, heading).links.map(({ path, column }) => `${path.split('/').at(-1)} ${column}`);

test('gives each column its type and what it names', () => {
  expect(columnOf('armor', 'durability')).toEqual({ type: { kind: 'integer', min: -128, max: 255 } });
  expect(columnOf('armor', 'invfile').type).toEqual({ kind: 'text', maxBytes: 31 });
  expect(columnOf('armor', 'namestr').isStringKey).toBe(true);
  expect(columnOf('skills', 'calc1').isFormula).toBe(true);
  expect(columnOf('levels', 'vis3')).toBeDefined();
  expect(columnOf('skills', 'id')).toBeUndefined();
  expect(linksOf('skills', 'summon')).toEqual(['monstats.txt id']);
  expect(linksOf('uniqueitems', 'code')).toEqual(['weapons.txt code', 'armor.txt code', 'misc.txt code']);
  expect(linksOf('runes', 't1param1')).toEqual(['skills.txt skill', 'montype.txt type', 'states.txt state']);
  expect(columnOf('runes', 't1param1').mayBeNumber).toBe(true);
  expect(linksOf('treasureclassex', 'item10')).toEqual(
    expect.arrayContaining(['misc.txt code', 'treasureclassex.txt treasure class']),
  );
});

test('says how rows are known', () => {
  expect(schemaOf(pathOf('magicprefix.txt'))).toMatchObject({ key: [], isPositionId: true });
  expect(schemaOf(pathOf('hireling.txt'))).toMatchObject({
    key: ['Id', 'Level', 'Version'],
    isPositionId: false,
  });
  expect(schemaOf(pathOf('soundenviron.txt'))).toBeUndefined();
});

test('names the columns of a compiled table, which is read-only', async () => {
  const mod = await openMod({ 'monseq.bin': pack(u32(1), u16(3), 255, 9, 0, 1), 'npc.bin': pack(u32(1), 1) });
  const decode = async (name) => (await mod.resolve(pathOf(name)))[0].decode('table');
  expect(await decode('monseq.bin')).toMatchObject({
    header: ['#', 'sequence', 'mode', 'frame', 'dir', 'event'],
    rows: [['0', '3', '', '9', '0', '1']],
    readOnly: { values: { name: 'monseq.txt' } },
  });
  await expect(decode('npc.bin')).rejects.toThrow('1.10 to 1.14');
});
