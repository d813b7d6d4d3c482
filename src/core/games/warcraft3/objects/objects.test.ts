import { expect, test } from 'vitest';
import { buildMpq } from '../../../containers/mpq/fixtures';
import { readOutside } from '../../../filetypes/shared/playerTexts/testing.fixtures';
import { FIELDS } from '../../../filetypes/w3objects/fields';
import { change, objectData } from '../../../filetypes/w3objects/fixtures';
import { openArchive } from '../../../index';
import { diffContents } from '../../../operations/compare/textDiff';
import { fieldMatcher, matchingObjects } from '../../../operations/objects/names';
import { openInWorkspace } from '../../../workspace/fixtures';
import { warcraftMap } from '../fixtures';
import { gameFiles, mapFiles, optimisedFiles, slk } from './fixtures';

const archiveOf = (files) =>
  buildMpq({ files: Object.entries(files).map(([name, data]) => ({ name, data })) });

function withObjects(map) {
  const apply = (changes, options) => map.edit({ kind: 'objects', changes, ...options });
  return Object.assign(map, {
    apply,
    set: (kind, id, field, text, level = 0, options = {}) =>
      apply([{ action: 'set', kind, id, field, level, text }], options),
    value: async (kind, id, field, level = 0) =>
      (await map.call('describeObject', { object: { kind, id } })).fields.get(field)[level],
    text: async (path) => new TextDecoder().decode(await map.read(path)),
    open: (files, name) =>
      map.call('open', { id: undefined, name, ref: { kind: 'blob', blob: new Blob([files]) } }),
    lines: async () =>
      (await map.call('objectChanges')).map(({ inside, name, change, value }) =>
        [...inside, name, ...(value ? [value.field.label[0], value.was, value.is] : [change])].join(),
      ),
    async stored(path) {
      const { originalTable, customTable } = readOutside(
        /[aqd]$/.test(path) ? 'w3d' : 'w3u',
        await map.read(path),
      );
      return [...originalTable.objects, ...customTable.objects].map(({ oldId, newId, modifications }) =>
        [
          oldId + newId.replaceAll('\0', ''),
          ...modifications.map(
            (each) =>
              `${each.id}:${each.variableType}${each.levelOrVariation || ''}${each.dataPointer || ''}=${each.value}`,
          ),
        ].join(' '),
      );
    },
  });
}

const opened = async (files) =>
  withObjects(await openInWorkspace(warcraftMap({ ...mapFiles, ...files }), { name: 'isle.w3x' }));

test('every field and choice has a label in all three languages, and no object has one twice', async () => {
  const { kinds } = await (await opened()).call('listObjects');
  const fields = kinds.flatMap((kind) => kind.fields);
  expect(new Set(fields.map(({ id }) => id)).size).toBe(FIELDS.size);
  const wordings = [
    ...kinds.map(({ title }) => title),
    ...fields.flatMap(({ label, group, column, type }) => [
      label,
      group,
      column?.label ?? label,
      ...(type.options ?? []).map((option) => option.label),
    ]),
  ];
  expect([
    ...new Set(wordings.flatMap(([, ...chinese]) => chinese.filter((text) => /[a-z]/.test(text)))),
  ]).toEqual([]);
  const repeated = kinds.flatMap(({ fields: own }) =>
    [...new Set(['', ...own.flatMap(({ id }) => FIELDS.get(id).onlyFor ?? [])])].flatMap((base) =>
      [0, 1].flatMap((language) =>
        own
          .filter(({ id }) => FIELDS.get(id).onlyFor?.includes(base) ?? true)
          .map(({ label }) => label[language])
          .filter((label, at, all) => all.indexOf(label) < at)
          .map((label) => `${base} ${label}`),
      ),
    ),
  );
  expect(repeated).toEqual([]);
});

test('the game’s archives give names, values and labels, and another map gives none', async () => {
  const map = await opened();
  await map.open(warcraftMap({ 'Units\\UnitBalance.slk': slk('id|HP', 'hfoo|1') }), 'other.w3x');
  const before = await map.call('listObjects');
  expect(before.objects.map(({ id, name }) => [id, name])).toEqual([
    ['hfoo', undefined],
    ['h000', 'Guard'],
    ['A000', 'Hail'],
  ]);
  expect(before.lacksStock.code).toBe('lacksStockObjects');
  expect(await map.value('unit', 'hfoo', 'uhpm')).toBeUndefined();

  await map.open(archiveOf(gameFiles), 'War3Patch.mpq');
  const { objects, kinds, lacksStock } = await map.call('listObjects');
  expect(lacksStock).toBeUndefined();
  expect(objects.filter(({ isOwn }) => !isOwn).map(({ name }) => name)).toEqual([
    'Rider',
    undefined,
    'Sleet',
  ]);
  expect(kinds[0].fields[0]).toMatchObject({ id: 'uhpm', gameLabel: 'Life, at most', type: { most: 9000 } });
  expect(await map.value('unit', 'h000', 'uhpm')).toMatchObject({ text: '500', stock: '420' });
  // A custom object does not inherit the map's changes to its base.
  expect((await map.value('unit', 'h000', 'ugol')).text).toBe('90');
  expect((await map.value('ability', 'A000', 'atp1', 3)).text).toBe('Two');

  await map.set('unit', 'hfoo', 'uhpm', '800');
  expect(await map.lines()).toEqual(['Footman,hit points,420,800']);
  await map.edit((await map.call('objectChanges'))[0].revert);
  expect(map.changes()).toEqual([]);
  await expect(map.set('unit', 'hzzz', 'uhpm', '5')).rejects.toThrow('No object');
});

test('a new field gets its type, level and data column, and a stock unit stays itself', async () => {
  const map = await opened();
  await map.set('unit', 'hkni', 'ua1c', '2');
  await map.set('unit', 'hkni', 'ua1c', '1,5');
  await map.set('unit', 'hfoo', 'ugol', undefined);
  await map.set('ability', 'A000', 'Hbz2', '30', 2);
  await map.set('upgrade', 'Rhme', 'gglb', '５');
  expect((await map.stored('war3map.w3u'))[0]).toBe('hkni ua1c:2=1.5');
  expect((await map.stored('war3map.w3a'))[0]).toMatch(/ Hbz2:222=30$/);
  expect(await map.stored('war3map.w3q')).toEqual(['Rhme gglb:0=5']);
  await map.edit({ kind: 'undo' });
  expect(map.changes()).toEqual(['replaced war3map.w3a', 'replaced war3map.w3u']);
});

test.each([
  ['unit', 'h000', 'uhpm', '0', 0, 'nothing below 1', true],
  ['unit', 'h000', 'udty', 'paper', 0, 'none of this field’s choices', true],
  ['unit', 'h000', 'uabi', 'A000,A009', 0, '“A009”', true],
  ['ability', 'A000', 'acdn', '5', 4, 'from 1 to 3', true],
  ['unit', 'h000', 'ua1g', 'air,grund', 0, '“grund”', true],
  ['unit', 'h000', 'uhab', 'AHaa,AHbb,AHcc,AHdd,AHee,AHff', 0, 'no more than 5', true],
  ['unit', 'h000', 'uabi', 'hfoo', 0, '“hfoo”', true],
  ['unit', 'h000', 'uhot', 'ab', 0, 'one letter', true],
  ['unit', 'AHbz', 'uhpm', '5', 0, 'No object'],
  ['unit', 'h000', 'uhpm', '1.5', 0, 'whole number'],
  ['unit', 'h000', 'uhpm', '5', 2, 'has no levels'],
  ['unit', 'h000', 'ubdg', 'maybe', 0, 'a switch'],
  ['unit', 'h000', 'uaen', 'many', 0, /choices|whole number/],
  ['unit', 'h000', 'unam', 'a}b', 0, '“}”'],
  ['unit', 'h000', 'acdn', '5', 0, 'has no field'],
  ['unit', 'h009', 'uhpm', '5', 0, 'No object'],
  ['ability', 'A000', 'acdn', '5', 0, 'needs a level'],
  ['ability', 'A000', 'Htb1', '5', 1, 'has no field'],
  ['hero', 'h000', 'uhpm', '5', 0, 'no kind of object'],
])('%s %s refuses %s = %s at level %i', async (kind, id, field, text, level, reason, isOnlyLimit = false) => {
  const map = await opened();
  const good = { action: 'set', kind: 'unit', id: 'hfoo', field: 'ugol', level: 0, text: '1' };
  await expect(map.apply([good, { action: 'set', kind, id, field, level, text }])).rejects.toThrow(reason);
  expect(map.changes()).toEqual([]);
  expect(
    await map.set(kind, id, field, text, level, { pastLimits: true }).then(
      () => true,
      () => false,
    ),
  ).toBe(isOnlyLimit);
});

test('a text changes in the wts, unless another field shares it', async () => {
  const map = await opened();
  await map.set('unit', 'h000', 'unam', '卫兵');
  expect(map.changes()).toEqual(['replaced war3map.wts']);
  await map.set('unit', 'h000', 'utip', 'Mine');
  expect(await map.lines()).toEqual(['卫兵,name,Guard,卫兵', '卫兵,tooltip,Shared,Mine']);
});

test('a new object is a copy with a free id and texts of its own, in both files of version 3', async () => {
  const map = await opened({
    'war3map.w3u': objectData(3, ['hfooh000', change('uhpm', 500)], ['HpalH001']),
    'war3mapSkin.w3u': objectData(3, [
      'hfooh000',
      change('unam', 'TRIGSTR_001'),
      change('utip', 'TRIGSTR_002'),
    ]),
  });
  const id = await map.call('freeObjectId', { base: { kind: 'unit', id: 'h000' } });
  await map.apply([{ action: 'create', kind: 'unit', id, base: 'h000', name: 'Twin' }]);
  await map.set('unit', id, 'uico', 'Icons/Twin.blp');
  expect((await map.stored('war3map.w3u')).at(-1)).toBe('hfooh002 uhpm:0=500');
  expect((await map.stored('war3mapSkin.w3u')).at(-1)).toBe(
    'hfooh002 unam:3=Twin utip:3=Shared uico:3=Icons\\Twin.blp',
  );
  expect(await map.lines()).toEqual(['Twin,added']);
  await expect(map.apply([{ action: 'create', kind: 'unit', id, base: 'hkni' }])).rejects.toThrow(
    'Another object',
  );
  await map.apply([{ action: 'remove', kind: 'unit', id }]);
  expect(map.changes()).toEqual([]);
});

test('an optimised map is changed in its tables and text files, and in object data where they have no place', async () => {
  const map = await opened(optimisedFiles);
  expect(await map.call('findObjects', { typed: 'podge', limit: 5 })).toMatchObject([
    { id: 'U000', name: 'Cook', isCustom: true },
  ]);
  await map.set('unit', 'U000', 'udef', '4');
  await map.set('ability', 'A001', 'Hbz2', '0.75', 1);
  await map.set('ability', 'A001', 'acdn', '9', 3);
  await map.set('ability', 'A001', 'atp1', 'Near', 2);
  const settings = { unam: 'Chef, first', ubpy: '0', ureq: 'U000,HERO', ua2z: '900' };
  await map.apply(
    Object.entries(settings).map(([field, text]) => ({
      action: 'set',
      kind: 'unit',
      id: 'U000',
      field,
      level: 0,
      text,
    })),
  );
  expect(await map.text('Units/UndeadUnitStrings.txt')).toBe(
    '[U000]\nRequires=U000,HERO\nMissilespeed=0,900\nName="Chef, first" // a hero\nPropernames=Podge\nButtonpos=1,0\n',
  );
  expect(await map.text('Units/UndeadAbilityStrings.txt')).toContain('Tip="Far, fast",Near,"Far, fast"\r\n');
  expect(await map.text('Units/UnitBalance.slk')).toContain('X3;Y2;K4');
  expect(await map.stored('war3map.w3a')).toContain('A001 acdn:23=9');
  expect(await map.lines()).toEqual(
    expect.arrayContaining(['Hook,damage,0.5,0.75', 'Chef, first,armour,0,4']),
  );
  await expect(map.set('unit', 'U000', 'unam', '"a", b')).rejects.toThrow('double quote');
});

test('a value of an optimised map is not blanked to 0', async () => {
  const map = await opened(optimisedFiles);
  await expect(map.set('unit', 'U000', 'uhpm', '')).rejects.toThrow('no value to go back to');
  await expect(map.set('unit', 'U000', 'unam', undefined)).rejects.toThrow('no value to go back to');
  await expect(map.set('ability', 'A001', 'acdn', undefined, 1, { pastLimits: true })).rejects.toThrow(
    'go back',
  );
  expect(map.changes()).toEqual([]);
});

test('the game’s short spellings of targets are taken, and a hotkey is stored as a capital', async () => {
  const map = await opened();
  await map.set('unit', 'hkni', 'ua1g', 'Enemy, vuln');
  await map.set('unit', 'hkni', 'uhot', 'q');
  expect(await map.stored('war3map.w3u')).toContain('hkni ua1g:3=enemies,vulnerable uhot:3=Q');
});

test('a name that starts with the typed text comes before one that only holds it', () => {
  const objects = [
    { id: 'I000', name: 'Rod of Mira' },
    { id: 'H000', name: 'Witch', alias: 'Mira the Red' },
  ];
  expect(matchingObjects(objects, 'mira').map(({ id }) => id)).toEqual(['H000', 'I000']);
});

test('an object without a name is found by its tooltip, and a field by what players call it', async () => {
  const map = await opened();
  await map.set('ability', 'AHhb', 'atp1', 'Warm Ligh|cffffcc00t|r - [Level 1]', 1);
  const { objects, kinds } = await map.call('listObjects');
  expect(matchingObjects(objects, 'warm light')).toMatchObject([{ id: 'AHhb', alias: 'Warm Light' }]);
  expect(matchingObjects(objects, '').map(({ id }) => id)).toEqual(['h000', 'A000', 'AHhb', 'hfoo']);
  const firstFor = (typed) => kinds[0].fields.find(fieldMatcher(typed)).id;
  expect(['armor', 'Health', '血量', 'gold price'].map(firstFor)).toEqual(['udef', 'uhpm', 'uhpm', 'ugol']);
});

test('the game’s own archive is changed in its tables, and gets no object data', async () => {
  const game = withObjects(await openInWorkspace(archiveOf(gameFiles), { name: 'War3Patch.mpq' }));
  await game.set('unit', 'hkni', 'unam', 'Lancer');
  expect(await game.text('Units/HumanUnitStrings.txt')).toContain('Name=Lancer // on a horse');
  await expect(game.set('unit', 'hkni', 'ua1c', '2')).rejects.toThrow('is no map');
});

test('object data that cannot be read is named and never overwritten', async () => {
  const map = await opened({ 'war3map.w3u': mapFiles['war3map.w3u'].slice(0, 30) });
  expect((await map.call('listObjects')).unread).toMatchObject([{ path: 'war3map.w3u' }]);
  await expect(map.set('unit', 'hfoo', 'uhpm', '5')).rejects.toThrow('cannot be read');
  await map.set('ability', 'A000', 'alev', '4');
  expect(map.changes()).toEqual(['replaced war3map.w3a']);
});

test('a map in a campaign inherits the campaign’s objects, and its edits are the campaign’s changes', async () => {
  const files = {
    'war3campaign.w3u': objectData(2, ['hfooh001', change('unam', 'TRIGSTR_001'), change('uhpm', 300)]),
    'war3campaign.wts': 'STRING 1\n{\nCaptain\n}\n',
    'one.w3x': warcraftMap(mapFiles),
    'war3campaign.w3f': '',
  };
  const campaign = withObjects(await openInWorkspace(archiveOf(files), { name: 'tale.w3n' }));
  const map = withObjects(await campaign.inner('one.w3x'));
  await map.set('unit', 'h001', 'uhpm', '350');
  expect(await campaign.lines()).toEqual(['one.w3x,Captain,hit points,300,350']);
  expect(await map.call('freeObjectId', { base: { kind: 'unit', id: 'hfoo' } })).toBe('h002');
  expect(await campaign.call('freeObjectId', { base: { kind: 'unit', id: 'hfoo' } })).toBe('h0ZZ');
  const saved = await openArchive(await (await openArchive(await campaign.save())).read('one.w3x'));
  expect(await saved.readFields('unit', 'h001')).toEqual({ uhpm: 350 });
});

test('“Used by” finds lists, copies and script lines in every spelling', async () => {
  const map = await opened();
  const uses = (kind, id) => map.call('usesOfObject', { object: { kind, id } });
  expect((await uses('ability', 'A000')).objects).toEqual([{ kind: 'unit', id: 'h000', field: 'uabi' }]);
  expect((await uses('unit', 'hfoo')).objects).toEqual([{ kind: 'unit', id: 'h000' }]);
  expect((await uses('unit', 'h000')).lines.map(({ line }) => line)).toEqual([3, 4, 5]);
});

test('the library reads and sets fields by id, with the same refusals', async () => {
  const map = await openArchive(warcraftMap(mapFiles));
  const id = await map.createObject('ability', 'A000', { name: 'Storm' });
  await map.setFields('ability', id, { alev: 4, acdn: { 4: 2.5 }, aher: true, aub1: { 1: null } });
  await expect(map.setFields('unit', 'h000', { ugol: 1, uhpm: -1 })).rejects.toThrow(
    'nothing below 1 here. (h000 › uhpm)',
  );
  await expect(map.setFields('unit', 'h000', { uhpm: [1] })).rejects.toThrow('uhpm');
  await expect(map.setFields('unit', 'h000', { uhpm: NaN })).rejects.toThrow('whole number');
  const saved = await openArchive(await map.save());
  expect(await saved.objects()).toContainEqual({
    kind: 'ability',
    id: 'A001',
    name: 'Storm',
    base: 'AHbz',
    isCustom: true,
  });
  expect(await saved.readFields('ability', id)).toEqual({
    anam: 'Storm',
    alev: 4,
    aher: 1,
    acdn: { 4: 2.5 },
    Hbz1: { 1: 6 },
  });
  expect(await saved.readFields('unit', 'h000')).not.toHaveProperty('ugol');
});

test('a comparison of object data names the object and the field', async () => {
  const map = await opened();
  await map.set('ability', 'A000', 'Hbz1', '8', 1);
  const [{ before, after }] = (await map.call('pendingChanges')).files;
  const [{ lead, parts }] = (await diffContents({ before: before.content, after: { ...after, type: 'w3a' } }))
    .lines;
  expect([lead.wording[0], parts[1]]).toEqual(['Hail, wave count (1)', '6 → 8']);
});

test('a row that was duplicated in the raw grid must be told apart before a save', async () => {
  const map = await opened();
  const inGrid = (edit) =>
    map.edit({ kind: 'content', file: map.idOf('war3map.w3u'), edit: { kind: 'table', ...edit } });
  await inGrid({ insert: [{ before: 1, copyOf: 0 }] });
  await expect(map.save()).rejects.toThrow('hfoo cannot have ugol twice');
  await inGrid({ cells: [{ row: 1, column: 0, text: 'hkni' }] });
  await expect(inGrid({ cells: [{ row: 1, column: 0, text: 'hfoo' }] })).rejects.toThrow('twice');
  await expect(inGrid({ cells: [{ row: 1, column: 5, text: 'real' }] })).rejects.toThrow(
    'only with Type int',
  );
  expect((await map.stored('war3map.w3u'))[1]).toBe('hkni ugol:0=50');
  expect(await map.save()).toBeInstanceOf(Uint8Array);
});
