import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, lacksShared } from '../../../testing/environment';
import { wordyBytes } from '../../../testing/random';
import { gdfCheck } from '../../../testing/saving';
import { buildHashedGdf } from './fixtures';

const text = wordyBytes(9000);
const files = [
  { name: '.\\資料/功a.txt', data: text },
  { name: 'empty', data: '' },
  { name: 'b.txt', data: text },
];

describe.skipIf(lacksShared || lacksProgram('python3'))('gdf-check reads a fixture', () => {
  test.for([{ patchSteps: [':1', 'A b.txt'] }, { codePage: 'big5' }])('%j', async (options) => {
    expect(await gdfCheck(buildHashedGdf({ files, ...options }))).toMatchObject({
      status: 0,
      problems: [],
      files: files.map(({ name, data }) => ({ name, sha256: sha256(data) })),
    });
  });
});
