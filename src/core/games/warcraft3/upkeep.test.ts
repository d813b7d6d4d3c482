import { expect, test } from 'vitest';
import { readRef, refOf } from '../../../testing/archives';
import { assetFixture } from '../../../testing/files';
import { pack } from '../../../testing/bytes';
import { itemContent } from '../../contracts/item';
import { readOutside } from '../../filetypes/shared/playerTexts/testing.fixtures';
import { w3i } from '../../filetypes/w3i/fixtures';
import { inlineRunner } from '../../operations/jobs/tasks';
import { newContent } from '../../workspace/edits';
import { Workspace } from '../../workspace/workspace';
import { warcraftMap } from './fixtures';

async function openMap(files) {
  const workspace = new Workspace({ runner: inlineRunner });
  const { id, listing, history } = await workspace.open(refOf(warcraftMap(files)), { name: 'map.w3x' });
  const edit = (command) => workspace.edit(id, command);
  const read = (path) => readRef(itemContent(listing.itemAt(path)));
  return {
    edit,
    read,
    history,
    idOf: (path) => listing.itemAt(path)?.id,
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

test('the import list follows added, renamed and deleted files, in their steps', async () => {
  const { edit, add, idOf, imports, history } = await openMap(IMPORTED);
  expect((await add('Icons/new.blp', 'war3mapMisc.txt')).counts).toMatchObject({ add: 2, replace: 0 });
  expect(await imports()).toEqual(['8 old.mdx', '13 Sounds\\Horn.wav', '13 Icons\\new.blp']);
  await edit({ kind: 'move', moves: [{ id: idOf('war3mapImported/old.mdx'), path: 'Units/new.mdx' }] });
  await edit({ kind: 'delete', files: [idOf('Sounds/Horn.wav')] });
  expect(await imports()).toEqual(['13 Units\\new.mdx', '13 Icons\\new.blp']);
  await edit({ kind: 'undo' });
  expect(await imports()).toContain('13 Sounds\\Horn.wav');
  await edit({ kind: 'revert', files: ['Units/new.mdx', 'Icons/new.blp', 'war3mapMisc.txt'].map(idOf) });
  expect(history.changedCount).toBe(0);
});

test('only a map that the editor can open gets a list', async () => {
  const [locked, open] = [await openMap(), await openMap({ 'war3map.wtg': 'WTG!' })];
  for (const map of [locked, open]) await map.add('a.blp');
  expect(locked.idOf('war3map.imp')).toBeUndefined();
  expect(await open.imports()).toEqual(['13 a.blp']);
  await open.edit({ kind: 'delete', files: [open.idOf('a.blp')] });
  expect(open.history.changedCount).toBe(0);
});

test('a deleted list stays deleted', async () => {
  const { edit, add, idOf, history } = await openMap({ ...IMPORTED, 'war3map.wtg': 'WTG!' });
  await edit({ kind: 'delete', files: [idOf('war3map.imp')] });
  await add('a.blp');
  expect(history.stateOf(idOf('war3map.imp'))).toMatchObject([{ kind: 'delete' }]);
});

test('a title that is written in the details follows the header’s', async () => {
  const literal = Buffer.from(
    Buffer.from(w3i(25)).toString('latin1').replace('TRIGSTR_001', 'The Isle'),
    'latin1',
  );
  const { edit, read, history } = await openMap({ 'war3map.w3i': literal });
  await edit({ kind: 'title', title: '岛' });
  expect(readOutside('w3i', await read('war3map.w3i')).name).toBe('岛');
  await edit({ kind: 'title', title: 'Isle' });
  expect(history.changedCount).toBe(0);
});
