import { describe, expect, test } from 'vitest';
import { buildMpq } from '../containers/mpq/fixtures';
import { createArchive, formats, openArchive } from '..';

const text = (bytes) => new TextDecoder().decode(bytes);
const paths = ({ entries }) => entries.map(({ path }) => path).filter((path) => path[0] !== '(');

test.each(formats)('a new %s archive keeps what is written, in the order of the calls', async (format) => {
  const archive = await createArchive(format);
  const bytes = Uint8Array.of(97);
  const calls = [
    archive.write('a.txt', bytes),
    archive.write('b.txt', 'b'),
    archive.rename('A.TXT', 'in\\c.txt'),
    archive.delete('b.txt'),
  ];
  bytes[0] = 0;
  const reopened = await openArchive(await archive.save());
  await Promise.all(calls);
  expect(paths(reopened)).toEqual(['in/c.txt']);
  expect(text(await reopened.read('in/c.txt'))).toBe('a');
  expect(await reopened.verify()).toMatchObject({ sound: true, damage: [] });
});

describe('an opened archive', () => {
  const open = () =>
    openArchive(
      buildMpq({
        files: [
          { name: 'a.txt', data: 'a' },
          { name: 'b.txt', data: 'b' },
          { name: 'zq\\x7.q', data: 'hidden', encrypted: true, listed: false },
        ],
      }),
      { findNames: false },
    );

  test('reads a file that it does not list', async () => {
    expect(text(await (await open()).read('zq/x7.q', { offset: 1, length: 3 }))).toBe('idd');
  });

  test.each([
    [(archive) => archive.read('c.txt'), 'no file at c.txt'],
    [(archive) => archive.delete('c.txt'), 'no file at c.txt'],
    [(archive) => archive.rename('a.txt', 'b.txt'), 'already is a file at b.txt'],
    [(archive) => archive.write('(listfile)', ''), 'own record'],
    [(archive) => archive.saveTo('out.mpq'), 'only in Node'],
  ])('refuses call %# and stays as it was', async (call, cause) => {
    const archive = await open();
    await expect(call(archive)).rejects.toThrow(cause);
    expect(archive.entries.filter(({ change }) => change)).toEqual([]);
  });
});
