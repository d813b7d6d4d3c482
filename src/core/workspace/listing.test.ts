import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refOf } from '../../testing/archives';
import { buildMpq } from '../containers/mpq/fixtures';
import { inlineRunner } from '../operations/jobs/tasks';
import { layOut, rows } from './browsing';
import { summarize } from './describing';
import { newContent } from './edits';
import { driverOf } from './fixtures';
import { Workspace } from './workspace';

const NAMES = ['a\\1.txt', 'a\\b\\2.txt', 'c/3.ini', 'top.txt', 'd\\e\\'];
const ARCHIVE = buildMpq({
  files: [...NAMES.map((name) => ({ name, data: name })), { name: 'new\\x.txt', data: 'x', listed: false }],
});

const file = fc.nat(NAMES.length + 3);
const path = fc.constantFrom('a/0.txt', 'a/b/9.ini', 'new/x.txt', 'new/deep/y.txt', 'z.txt');
const content = fc.nat(99).map((size) => newContent(new Uint8Array(100 + size)));
const command = fc.oneof(
  file.map((id) => ({ kind: 'delete', files: [id] })),
  file.map((id) => ({ kind: 'revert', files: [id] })),
  fc.record({ kind: fc.constant('replace'), file: fc.nat(NAMES.length), content }),
  fc.record({ id: file, path }).map((move) => ({ kind: 'move', moves: [move] })),
  fc
    .tuple(path, content)
    .map(([at, bytes]) => ({ kind: 'add', folder: '', files: [{ path: at, ...bytes }] })),
  fc.constantFrom({ kind: 'undo' }, { kind: 'redo' }),
);
const query = fc.record({
  filter: fc.constantFrom({ text: '' }, { text: 'a/' }, { text: '', status: 'changed' }),
  flat: fc.boolean(),
  sort: fc.record({ column: fc.constantFrom('name', 'size', 'type'), descending: fc.boolean() }),
  toggled: fc.constant(new Map()),
});

test('a listing that follows edits shows what one built afresh does', async () => {
  const follows = fc.asyncProperty(query, fc.array(command, { maxLength: 12 }), async (shown, commands) => {
    const workspace = new Workspace({ runner: inlineRunner });
    const [followed, rebuilt] = ['1', '2'];
    for (const id of [followed, rebuilt]) await workspace.open(refOf(ARCHIVE), { id, name: 'a.mpq' });
    const picture = (id) => ({
      matches: layOut(workspace, { id, query: shown }).layout.matches,
      // Folders are numbered as they are met, and files of one path may come in either order.
      rows: rows(workspace, { id, start: 0, end: 99 }).map(({ path, size, depth, fileCount }) => [
        path,
        fileCount && size,
        depth,
        fileCount,
      ]),
      changes: rows(workspace, { id, start: 0, end: 99 })
        .map((row) => `${row.path} ${row.size} ${row.change}`)
        .sort(),
      summary: { ...summarize(workspace, { id }), archive: undefined },
    });
    picture(followed);
    for (const each of commands) {
      for (const id of [followed, rebuilt]) await driverOf(workspace, id).edit(each);
      workspace.archive(rebuilt).restart();
      expect(picture(followed)).toEqual(picture(rebuilt));
      const pathsAt = (id) =>
        ['a/0.txt', 'z.txt', 'top.txt'].map((at) =>
          workspace
            .listing(id)
            .itemsAt(at)
            .map((item) => item.id)
            .sort(),
        );
      expect(pathsAt(followed)).toEqual(pathsAt(rebuilt));
    }
  });
  await fc.assert(follows, { seed: 1, numRuns: 150 });
});

test('an edit leaves the other files, and unless rows move their layout, as they were', async () => {
  const workspace = new Workspace({ runner: inlineRunner });
  const { id, listing } = await workspace.open(refOf(ARCHIVE), { name: 'a.mpq' });
  const [{ columns }, other] = [listing.view, listing.item(1)];
  await driverOf(workspace, id).edit({ kind: 'delete', files: [0] });
  expect(listing.item(0).change).toBe('deleted');
  expect(listing.item(1)).toBe(other);
  expect(listing.view.columns).toBe(columns);
});
