import { expect, test } from 'vitest';
import { pack } from '../../../testing/bytes';
import { assetFixture } from '../../../testing/files';
import { readOutside } from '../../filetypes/shared/playerTexts/testing.fixtures';
import { w3i } from '../../filetypes/w3i/fixtures';
import { newContent } from '../../workspace/edits';
import { openInWorkspace } from '../../workspace/fixtures';
import { warcraftMap } from './fixtures';

async function openMap(files) {
  const map = await openInWorkspace(warcraftMap(files), { name: 'map.w3x' });
  const { edit, read } = map;
  return {
    ...map,
    changes: async () =>
      (await map.call('pendingChanges')).files.map(({ path, revert }) => (revert ? path : `${path} follows`)),
    add: (...paths) =>
      edit({ kind: 'add', folder: '', files: paths.map((path) => ({ path, ...newContent(pack('x')) })) }),
    imports: async () =>
      [...readOutside('imp', await read('war3map.imp')).entries.values()].map(
        ({ path, isCustom }) => `${isCustom} ${path}`,
      ),
  };
}

const IMPORTED = {
  'war3map.imp': assetFixture('imports.imp'),
  'war3mapImported\\old.mdx': 'a',
  'Sounds\\Horn.wav': 'b',
};

test('the import list follows added, renamed and deleted files', async () => {
  const { edit, add, idOf, imports, changes } = await openMap(IMPORTED);
  expect((await add('Icons/new.blp', 'war3mapMisc.txt')).counts).toMatchObject({ add: 2, replace: 0 });
  expect(await imports()).toEqual(['8 old.mdx', '13 Sounds\\Horn.wav', '13 Icons\\new.blp']);
  expect(await changes()).toEqual(['Icons/new.blp', 'war3mapMisc.txt', 'war3map.imp follows']);
  await edit({ kind: 'move', moves: [{ id: idOf('war3mapImported/old.mdx'), path: 'Units/new.mdx' }] });
  await edit({ kind: 'delete', files: [idOf('Sounds/Horn.wav')] });
  expect(await imports()).toEqual(['13 Units\\new.mdx', '13 Icons\\new.blp']);
  await edit({ kind: 'undo' });
  expect(await imports()).toContain('13 Sounds\\Horn.wav');
  await edit({ kind: 'revert', files: ['Units/new.mdx', 'Icons/new.blp', 'war3mapMisc.txt'].map(idOf) });
  expect(await changes()).toEqual([]);
});

test('only a map that the editor can open gets a list', async () => {
  const [locked, open] = [await openMap(), await openMap({ 'war3map.wtg': 'WTG!' })];
  for (const map of [locked, open]) await map.add('a.blp');
  expect(await locked.changes()).toEqual(['a.blp']);
  expect(await open.imports()).toEqual(['13 a.blp']);
  await open.edit({ kind: 'delete', files: [open.idOf('a.blp')] });
  expect(await open.changes()).toEqual([]);
});

test('a deleted list stays deleted', async () => {
  const { edit, add, idOf, changes } = await openMap({ ...IMPORTED, 'war3map.wtg': 'WTG!' });
  await edit({ kind: 'delete', files: [idOf('war3map.imp')] });
  await add('a.blp');
  expect(await changes()).toEqual(['war3map.imp', 'a.blp']);
});

test('a list that the user replaced wins, and one that follows cannot be reverted', async () => {
  const { edit, add, idOf, read, imports } = await openMap(IMPORTED);
  await add('a.blp');
  await imports();
  expect((await edit({ kind: 'revert', files: [idOf('war3map.imp')] })).problems).toMatchObject([
    { problem: { code: 'isDerived' } },
  ]);
  await add('war3map.imp');
  expect(await read('war3map.imp')).toEqual(pack('x'));
});

test('a title that is written in the details follows the header’s', async () => {
  const literal = Buffer.from(
    Buffer.from(w3i(25)).toString('latin1').replace('TRIGSTR_001', 'The Isle'),
    'latin1',
  );
  const { edit, read, changes } = await openMap({ 'war3map.w3i': literal });
  await edit({ kind: 'title', title: '岛' });
  expect(readOutside('w3i', await read('war3map.w3i')).name).toBe('岛');
  await edit({ kind: 'title', title: 'Isle' });
  expect(await changes()).toEqual([]);
});
