import { expect, test } from 'vitest';
import { readRef, refOf } from '../../testing/archives';
import { buildIndexedGdf } from '../containers/gdf-indexed/fixtures';
import { openSource } from '../containers/openSource';
import { readZip } from '../containers/zip/readZip';
import { bytesOfBlob, driverOf, openInWorkspace } from './fixtures';

const gdfOf = (alignment) =>
  buildIndexedGdf({ alignment, files: ['a', 'b', 'c'].map((name) => ({ name: `${name}.txt`, data: name })) });

async function changedArchives() {
  const first = await openInWorkspace(gdfOf(512), { name: 'data.gdf' });
  const id = await first.call('open', { id: undefined, name: 'Data.gdf', ref: refOf(gdfOf(2048)) });
  const all = [first, driverOf(first.workspace, id)];
  for (const each of all) await each.add({ 'new.txt': 'new' });
  return all;
}

async function saveAll([first], parts, context = {}) {
  const chunks = [];
  const job = {
    confirm: async () => true,
    sink: async (bytes) => chunks.push(bytes),
    finish() {},
    ...context,
  };
  const outcomes = await first.call('saveAll', { parts }, job);
  if (chunks.length === 0) return { outcomes };
  const zip = refOf(await bytesOfBlob(new Blob(chunks)));
  return { outcomes, members: await readZip(zip, await openSource(zip), new AbortController().signal) };
}

const partsOf = (all) => all.map(({ opened }) => ({ id: opened.id }));
const unsavedOf = (all) =>
  Promise.all(all.map(async (each) => (await each.call('summarize')).archive.history.unsaved));

test('each archive in the zip is what it would be alone, under a path of its own', async () => {
  const all = await changedArchives();
  const { members } = await saveAll(all, partsOf(all));
  expect(members.map(({ name }) => name)).toEqual(['data.gdf', 'Data (2).gdf']);
  expect(await unsavedOf(all)).toEqual([0, 0]);
  for (const [at, each] of all.entries())
    expect(await readRef(members[at].content)).toEqual(await each.save());
});

test('one that fails or is declined leaves the others done', async () => {
  const all = await changedArchives();
  const confirm = async (id) => id === all[1].opened.id;
  const { members, outcomes } = await saveAll(all, [{ id: 'closed' }, ...partsOf(all)], { confirm });
  expect(outcomes[0].problem.code).toBe('archiveClosed');
  expect(members.map(({ name }) => name)).toEqual(['Data.gdf']);
  expect(await unsavedOf(all)).toEqual([1, 0]);
  expect((await saveAll(all, partsOf([all[0]]), { confirm })).members).toBeUndefined();
});

test('nothing counts as saved unless the whole zip was handed over', async () => {
  const all = await changedArchives();
  const finish = () => Promise.reject(new Error('cancelled'));
  await expect(saveAll(all, partsOf(all), { finish })).rejects.toThrow('cancelled');
  expect(await unsavedOf(all)).toEqual([1, 1]);
});
