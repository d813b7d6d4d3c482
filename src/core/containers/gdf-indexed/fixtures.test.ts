import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, lacksShared } from '../../../testing/environment';
import { wordyBytes } from '../../../testing/random';
import { gdfCheck } from '../../../testing/saving';
import { buildIndexedGdf } from './fixtures';

const text = wordyBytes(9000);
const files = [
  { name: '.\\資料/功a.txt', data: text, stream: 'zlib' },
  { name: 'empty', data: '' },
  { name: 'b.txt', data: text, stream: 'gzip' },
  { name: 'c.txt', data: text, reserved: 1 },
];

describe.skipIf(lacksShared || lacksProgram('python3'))('gdf-check reads a fixture', () => {
  test.for([{}, { indexFirst: true, lengthMeans: 'stored' }])('%j', async (options) => {
    expect(await gdfCheck(buildIndexedGdf({ files, ...options }))).toMatchObject({
      status: 0,
      problems: [],
      files: files.map(({ name, data }) => ({ name, sha256: sha256(data) })),
    });
  });
});
