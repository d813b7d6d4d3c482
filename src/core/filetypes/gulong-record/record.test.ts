import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lacksShared, sharedPath } from '../../../testing/environment';
import { assetFixture, openSample } from '../../../testing/files';
import { inEnglish } from '../../base/problems';
import { textsIn, withTexts } from '../shared/playerTexts/testing.fixtures';

const MONSTER = 'client_MOB00000012_mob.dat';
const original = assetFixture('wisp.mob');
const cardOf = async (bytes, path = MONSTER) => (await openSample(bytes, path)).decode('card');
const valuesOf = ({ sections }) =>
  Object.fromEntries(sections.flatMap(({ fields }) => fields.map(({ key, value }) => [key, value])));
const edited = async (values) =>
  (await (await openSample(original, MONSTER)).apply({ kind: 'card', values })).bytes;

test('a record is a card, with or without its name', async () => {
  const expected = { id: '12', name: '鬼火', sprite: 'wisp.ent', levelHighest: '5', growthLowest: '1.1' };
  expect(valuesOf(await cardOf(original, 'File00000003'))).toMatchObject(expected);
});

test('an edit changes only the bytes of its fields, and takes numbers as people type them', async () => {
  const bytes = await edited({ name: '鬼', levelLowest: ' ４ ', growthHighest: '1,5', morality: '-1' });
  const changed = [...bytes.keys()].filter((at) => bytes[at] !== original[at]).map((at) => at - 2);
  expect(changed).toEqual([760, 761, 872, 873, 874, 875, 886, 918]);
  expect(valuesOf(await cardOf(bytes))).toMatchObject({ name: '鬼', levelLowest: '4', growthHighest: '1.5' });
});

test.each([
  [{ levelLowest: '65536' }, 'from 0 to 65,535'],
  [{ levelLowest: '' }, 'whole number'],
  [{ growthLowest: '1,250' }, 'must be a number'],
  [{ name: '火'.repeat(20) }, 'room for 19'],
])('%j is refused', (values, reason) => expect(edited(values)).rejects.toThrow(reason));

test('an id that the name does not have is pointed out, and another version is named', async () => {
  expect(inEnglish((await cardOf(await edited({ id: '13' }))).notes[0])).toContain('id is 13');
  await expect(cardOf(original.with(0, 8))).rejects.toThrow('version 8 and 970 bytes');
});

test.skipIf(lacksShared).each([
  ['client_MOB00000589_mob.dat', '589'],
  ['client_MOB00310038_mob.dat', '310038'],
  ['client_NPC00000302_npc.dat', '302'],
  ['client_NPC00800015_npc.dat', '800015'],
])('the real %s has its id and a sprite, and survives having every field typed again', async (name, id) => {
  const bytes = new Uint8Array(readFileSync(sharedPath('corpus/gulong', name)));
  const file = await openSample(bytes, name);
  const values = valuesOf(await file.decode('card'));
  expect(values).toMatchObject({ id, sprite: expect.stringMatching(/\.ent$/) });
  expect((await file.apply({ kind: 'card', values })).bytes).toEqual(bytes);
});

test('its name is a text to translate, of 19 characters at most', async () => {
  expect((await textsIn(original, 'wisp.mob')).texts).toContainEqual({
    key: 'name',
    where: 'MOB 12 name',
    text: '鬼火',
  });
  const { bytes } = await withTexts(original, 'wisp.mob', { name: '火'.repeat(19) });
  expect(bytes).toEqual(await edited({ name: '火'.repeat(19) }));
  await expect(withTexts(original, 'wisp.mob', { name: 'x'.repeat(20) })).rejects.toThrow('19 characters');
});
