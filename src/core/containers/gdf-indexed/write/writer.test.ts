import { describe, expect, test } from 'vitest';
import { openBytes } from '../../../../testing/archives';
import { lacksShared } from '../../../../testing/environment';
import { encodeName } from '../../gdf-hashed/fixtures';
import { buildIndexedGdf } from '../fixtures';
import { wordyBytes } from '../../../../testing/random';
import { Draft, gdfCheck } from '../../../../testing/saving';
import { emptyArchive } from '../../../operations/save/newArchive';
import { toByteString } from '../../../base/bytes';

const files = [
  { name: 'Data/z.txt', data: wordyBytes(5000), stream: 'zlib', reserved: 7 },
  { name: '头像\\誠.txt', data: wordyBytes(900), stream: 'gzip' },
  { name: 'A.bin', data: wordyBytes(100) },
];

test.for([true, false])(
  'the header, order, names and marks are kept (index first: %s)',
  async (indexFirst) => {
    const headerTail = Uint8Array.of(9, 8, 7, 6);
    const draft = await Draft.of(
      buildIndexedGdf({ files, magic: 'GDF2', headerTail, indexFirst, alignment: 4096 }),
    );
    draft.replace('Data/z.txt', wordyBytes(30_000));
    const saved = await draft.save();
    const { header, records, entries, alignment } = await openBytes(saved);
    expect([header.magic, saved.subarray(16, 20), header.indexOffset === 20, alignment]).toEqual([
      'GDF2',
      headerTail,
      indexFirst,
      4096,
    ]);
    expect(entries.map(({ rawName }) => rawName)).toEqual(
      files.map(({ name }) => toByteString(encodeName(name))),
    );
    expect(records.map(({ reserved }) => reserved)).toEqual([7, 1, 0]);
  },
);

test('the alignment can be overridden, with a warning where it is lowered', async () => {
  const draft = await Draft.of(buildIndexedGdf({ files }));
  const { entries } = await openBytes(await draft.save({ alignment: 4096 }));
  expect(entries.map(({ offset }) => offset % 4096)).toEqual([0, 0, 0]);
  expect((await draft.review({ alignment: 512 })).warnings).toEqual(['alignmentLowered']);
  expect((await draft.review({ alignment: 3000 })).refusals).toEqual(['badAlignment: out.mpq']);
});

test('a name outside GBK is refused', async () => {
  const draft = await Draft.of(buildIndexedGdf({ files }));
  draft.add('한글.txt', 'x');
  expect((await draft.review()).refusals).toEqual(['nameNotEncodable: 한글.txt']);
});

describe.skipIf(lacksShared)('gdf-check', () => {
  test('finds each replacement in the kind of stream that it had', async () => {
    const draft = await Draft.of(buildIndexedGdf({ files }));
    for (const { name } of files) draft.replace(name, wordyBytes(7000));
    const checked = await gdfCheck(await draft.save());
    expect(checked.files.map(({ stream, size }) => `${stream} ${size}`)).toEqual([
      'zlib 7000',
      'gzip 7000',
      'stored 7000',
    ]);
  });

  test.for(['gdf0', 'gdf1', 'gdf2', 'gdf-hashed', 'gdf-hashed-big5'])(
    'accepts a new %s archive',
    async (format) => {
      const { bytes, options } = await emptyArchive(format);
      const draft = await Draft.of(bytes);
      for (const name of ['Data/功夫.txt', 'b.txt']) draft.add(name, wordyBytes(3000));
      const checked = await gdfCheck(await draft.save(options));
      expect(checked).toMatchObject({ status: 0, problems: [] });
      expect(checked.files.map(({ name }) => name)).toEqual(
        expect.arrayContaining(['Data\\功夫.txt', 'b.txt']),
      );
    },
  );
});
