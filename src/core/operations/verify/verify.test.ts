import { expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { codesOf } from '../../../testing/inspect';
import { words } from '../../containers/shared/storm/fixtures';
import { buildMpq } from '../../containers/mpq/fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';
import { itemsOf } from '../../contracts/item';
import { verifyItems } from './verify';

const good = { name: 'good', data: wordyBytes(9000), codec: 'zlib', checksums: true };
const verify = async (bytes, job = testJob()) => verifyItems(itemsOf(await openBytes(bytes)), job);
const failuresOf = ({ failures }) =>
  Object.fromEntries(failures.map(({ path, problem }) => [path, problem.values.checksum ?? problem.code]));

test('a sound archive passes', async () => {
  const files = [good, { ...good, name: 'patch', patchedSize: 5 }, { name: 'gone', deletion: true }];
  const report = await verify(buildMpq({ files, version: 4, attributes: true }));
  expect(report).toEqual({ checked: 4, withChecksums: 1, unchecked: 1, faults: [], failures: [] });
});

test('each kind of damage is reported for its entry', async () => {
  const editSectors = (sectors) => (sectors[0] = sectors[0].toReversed());
  const files = [
    good,
    { ...good, name: 'sector', data: randomBytes(5000), editSectors },
    { name: 'content', data: 'abc', editSectors },
    { name: 'patch', data: 'abc', patchedSize: 5, editSectors },
    { name: 'size', data: wordyBytes(500), codec: 'zlib' },
  ];
  const report = await verify(
    buildMpq({ files, attributes: true, editBlocks: (blocks) => blocks[4].size++ }),
  );
  expect(failuresOf(report)).toEqual({
    sector: 'sectorChecksum',
    content: 'CRC-32',
    patch: 'MD5',
    size: 'sectorShort',
  });
});

test("an MD5 in (attributes) is compared, and so are the header's", async () => {
  const attributes = { data: Buffer.concat([words(100, 4), randomBytes(16)], 8 + 3 * 16) };
  const fixture = { files: [good], version: 4, attributes };
  const bytes = buildMpq(fixture);
  bytes[0xc0] ^= 1;
  const report = await verify(bytes);
  expect([failuresOf(report), codesOf(report.faults)]).toEqual([{ good: 'MD5' }, ['tableDigest']]);
});

test('a cancelled check gives no report', async () => {
  await expect(verify(buildMpq({ files: [good] }), testJob(AbortSignal.abort()))).rejects.toMatchObject({
    name: 'AbortError',
  });
});
