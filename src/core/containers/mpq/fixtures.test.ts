import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../../testing/corpus';
import { lacksProgram, withTempFolder } from '../../../testing/environment';
import { buildMpq, userDataPrefix } from './fixtures';
import { randomBytes, wordyBytes } from '../../../testing/random';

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
