import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256 } from './corpus';
import { lacksProgram, lacksShared, sharedPath, withTempFolder } from './environment';
import { buildHashedGdf, buildIndexedGdf } from './gdfFixture';
import { buildMpq, userDataPrefix } from './mpqFixture';
import { randomBytes, wordyBytes } from './random';

const text = wordyBytes(9000);

describe.skipIf(lacksProgram('smpq'))('StormLib reads an MPQ fixture', () => {
  const holed = Buffer.concat([randomBytes(300), Buffer.alloc(5000), wordyBytes(900)]);
  const files = [
    { name: 'stored.txt', data: text },
    { name: 'dir\\A name of exactly 24', data: text, codec: 'zlib', adjustedKey: true, checksums: true },
    { name: 'imploded.txt', data: text, codec: 'implode', encrypted: true },
    { name: 'unit.txt', data: text, codec: 'pkware', oneUnit: true, encrypted: true },
    { name: 'sparse.bin', data: holed, codec: 'sparse' },
    { name: 'both.bin', data: holed, codec: 'sparse+zlib' },
  ];

  test.for([
    { version: 1 },
    { version: 1, prefix: new Uint8Array(512), tablesFirst: true },
    { version: 2, prefix: userDataPrefix() },
    { version: 2, compressTables: true, slotCount: 256 },
    { version: 3 },
    { version: 3, tables: 'both' },
    { version: 4, tables: 'both', compressTables: true },
    { version: 4, tables: 'extended' },
  ])('%#: version $version, tables $tables', (options) =>
    withTempFolder((cwd) => {
      writeFileSync(join(cwd, 'a.mpq'), buildMpq({ files, attributes: true, ...options }));
      execFileSync('smpq', ['-x', 'a.mpq'], { cwd });
      for (const { name, data } of files)
        expect(sha256(readFileSync(join(cwd, name.replace('\\', '/')))), name).toBe(sha256(data));
    }),
  );
});

describe.skipIf(lacksShared || lacksProgram('python3'))('gdf-check reads a GDF fixture', () => {
  const files = [
    { name: '.\\資料/功a.txt', data: text, stream: 'zlib' },
    { name: 'empty', data: '' },
    { name: 'b.txt', data: text, stream: 'gzip' },
    { name: 'c.txt', data: text, reserved: 1 },
  ];

  test.for([
    ['hashed', () => buildHashedGdf({ files, patchSteps: [':1', 'A b.txt'] })],
    ['hashed Big5', () => buildHashedGdf({ files, codePage: 'big5' })],
    ['indexed', () => buildIndexedGdf({ files })],
    ['index first', () => buildIndexedGdf({ files, indexFirst: true, lengthMeans: 'stored' })],
  ])('%s', ([, build]) =>
    withTempFolder((folder) => {
      writeFileSync(join(folder, 'a.gdf'), build());
      const output = execFileSync('python3', [sharedPath('tools', 'gdf-check'), join(folder, 'a.gdf')]);
      expect(JSON.parse(output)).toMatchObject({
        problems: [],
        files: files.map(({ name, data }) => ({ name, sha256: sha256(data) })),
      });
    }),
  );
});
