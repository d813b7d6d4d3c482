import { buildMpq } from '../../src/core/containers/mpq/fixtures';
import { randomBytes } from '../../src/testing/random';
import { upload } from './app';

/** An MPQ for an input, from `{ name: content }`. */
export function mpqOf(fileName, contents, fixture = {}) {
  const files = Object.entries(contents).map(([name, data]) => ({ name, data, codec: 'zlib' }));
  return upload(fileName, buildMpq({ files, ...fixture }));
}

export const smallMpq = (fixture = {}) =>
  mpqOf(
    'small.mpq',
    {
      'docs\\a.txt': 'first',
      'DOCS\\b.txt': 'second file',
      'sound\\c.wav': 'not really a sound',
      'top.ini': 'x=1',
    },
    fixture,
  );

/** Large enough that their zip is streamed through the service worker. They share one block. */
export function largeFiles(count = 24) {
  const data = randomBytes(4 * 2 ** 20);
  return Array.from({ length: count }, (_, index) => ({
    name: `big\\${index}.bin`,
    data,
    ...(index > 0 && { block: 0 }),
  }));
}

export const textsOf = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.toString()]));
