import { expect, test } from 'vitest';
import { openBytes } from '../../../testing/archives';
import { wordyBytes } from '../../../testing/random';
import { contentsOf } from '../../../testing/saving';
import { buildMpq } from '../../containers/mpq/fixtures';
import { archiveOf, workingMap } from '../../workspace/checking.fixtures';
import { openInWorkspace } from '../../workspace/fixtures';

const TEXT = wordyBytes(200_000, 1);
const sectorSizeOf = async (bytes) => (await openBytes(bytes)).header.sectorSize;

async function shrunk(bytes, name) {
  const saved = await (await openInWorkspace(bytes, { name })).save({ shrink: true });
  expect(await contentsOf(saved)).toEqual(await contentsOf(bytes));
  return saved;
}

test('a Warcraft III map gets larger sectors, and another archive keeps its own', async () => {
  const [map, other] = [workingMap({ 'notes.txt': TEXT }), archiveOf({ 'notes.txt': TEXT })];
  const saved = [await shrunk(map, 'map.w3x'), await shrunk(other, 'patch_d2.mpq')];
  expect(await Promise.all(saved.map(sectorSizeOf))).toEqual([65536, await sectorSizeOf(other)]);
  expect(saved[0].length).toBeLessThan(map.length * 0.9);
  expect(saved[1].length).toBeLessThan(other.length * 0.9);
  expect(await shrunk(saved[0], 'map.w3x')).toEqual(saved[0]);
});

test('a damaged file stays as it is, and so do the sectors', async () => {
  const map = workingMap({ 'notes.txt': TEXT });
  const { offset, storedSize } = (await openBytes(map)).find('notes.txt')[0];
  map.fill(0x55, offset + storedSize - 50, offset + storedSize - 10);
  const opened = await openInWorkspace(map, { name: 'map.w3x' });
  await opened.add({ 'new.txt': 'new' });
  const { findings } = await opened.call('save', { options: { shrink: true } }, { deliver() {} });
  expect(findings.map(({ problem }) => problem.code)).toEqual(['sectorsKept', 'copiedDamaged']);
  expect(await sectorSizeOf(await opened.save({ shrink: true }))).toBe(await sectorSizeOf(map));
});

test('a map in a campaign is shrunk with its changes', async () => {
  const campaign = await openInWorkspace(
    buildMpq({ files: [{ name: 'one.w3x', data: workingMap({ 'notes.txt': TEXT }) }] }),
  );
  const map = await campaign.inner('one.w3x');
  await map.add({ 'more.txt': TEXT });
  const [usual, small] = [await map.save(), await map.save({ shrink: true })];
  expect(await contentsOf(small)).toEqual(await contentsOf(usual));
  expect(small.length).toBeLessThan(usual.length * 0.9);
});
