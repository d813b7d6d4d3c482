import { expect, test } from 'vitest';
import { openBytes } from '../../../../testing/archives';
import { lacksShared } from '../../../../testing/environment';
import { contentsOf, Draft, gdfCheck } from '../../../../testing/saving';
import { reviewedPlan } from '../../../operations/save/save';
import { SLOT_NEVER_USED } from '../../mpq/tables';
import { buildHashedGdf } from '../fixtures';
import { words } from './words';

const named = (...names) => names.map((name) => ({ name, data: name.at(-1) }));
const numbered = (count) => named(...Array.from({ length: count }, (_, index) => `f${index}`));

async function freshSlots(bytes) {
  const { slots } = await openBytes(bytes);
  return Array.from({ length: slots.length }, (_, at) => slots.blockAt(at)).filter(
    (block) => block === SLOT_NEVER_USED,
  ).length;
}

test.skipIf(lacksShared)(
  'a Big5 name with 十 is listed, replaced and added as Windows spells it',
  async () => {
    const draft = await Draft.of(buildHashedGdf({ files: named('Data\\十字.txt'), codePage: 'big5' }));
    await draft.replace('Data/十字.txt', 'new');
    await draft.add('Data/卅.txt', 'added');
    const saved = await draft.save();
    expect(await contentsOf(saved)).toEqual({ 'Data/十字.txt': 'new', 'Data/卅.txt': 'added' });
    expect(await gdfCheck(saved)).toMatchObject({ problems: [], codePage: 'cp950' });
  },
);

test.skipIf(lacksShared)('(patchstep) follows the files', async () => {
  const patchSteps = [
    ':340',
    'A A.TXT',
    'A B.TXT',
    'A .\\头像.TXT',
    'D BACK.TXT',
    ':341',
    'D GONE.TXT',
    'A OLD.TXT',
  ];
  const draft = await Draft.of(
    buildHashedGdf({ files: named('a.txt', 'b.txt', '头像.txt', 'old.txt', 'unnamed.txt'), patchSteps }),
  );
  await draft.delete('b.txt');
  await draft.replace('头像.txt', 'new');
  await draft.replace('unnamed.txt', 'new');
  await draft.rename('old.txt', 'Data/new.txt');
  await draft.add('back.txt', 'again');
  expect(await gdfCheck(await draft.save())).toMatchObject({
    problems: [],
    patchSteps: [
      ':340',
      'A A.TXT',
      'A .\\头像.TXT',
      ':341',
      'D GONE.TXT',
      'A unnamed.txt',
      'A Data\\new.txt',
      'A back.txt',
    ],
  });
});

test('an empty (patchstep) stays empty, since steps would hide every other file from the patcher', async () => {
  const draft = await Draft.of(buildHashedGdf({ files: named('a'), patchSteps: [] }));
  await draft.add('b', 'b');
  expect((await openBytes(await draft.save())).find('(patchstep)')[0].size).toBe(0);
});

test('where all names are known, a quarter of the slots is left for the patcher', async () => {
  const draft = await Draft.of(buildHashedGdf({ files: numbered(31), slotCount: 32 }));
  for (let index = 0; index < 20; index++) await draft.delete(`f${index}`);
  await draft.add('new', 'x');
  expect(await freshSlots(await draft.save())).toBe(32 - 13);
  const full = await Draft.of(buildHashedGdf({ files: numbered(30), slotCount: 32 }));
  await full.add('new', 'x');
  expect(await freshSlots(await full.save())).toBe(32);
});

test.for([
  [8, [words.patcherCannotAdd]],
  [16, []],
])(
  'a nameless file in a table of %i slots gets a warning only if none stays free',
  async ([slotCount, expected]) => {
    const files = [...numbered(6), { name: 'secret', data: 'x', listed: false }];
    const draft = await Draft.of(buildHashedGdf({ files, slotCount }));
    await draft.add('new', 'x');
    const { warnings } = (await reviewedPlan(draft.archive, draft.items, { fileName: 'Data.gdf' })).review;
    expect(warnings.map(({ wording }) => wording)).toEqual(expected);
    expect((await freshSlots(await draft.save())) === 0).toBe(expected.length > 0);
  },
);

test('the magic "GDF." is read and kept', async () => {
  const draft = await Draft.of(
    buildHashedGdf({ files: named('a'), editHeader: (header) => header.write('GDF.') }),
  );
  await draft.add('b', 'b');
  const saved = await draft.save();
  expect(Buffer.from(saved).toString('latin1', 0, 4)).toBe('GDF.');
  expect(await contentsOf(saved)).toEqual({ a: 'a', b: 'b' });
});
