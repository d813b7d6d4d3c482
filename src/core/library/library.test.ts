import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { assetFixture } from '../../testing/files';
import { buildMpq } from '../containers/mpq/fixtures';
import { colorOf, PALETTE } from '../filetypes/shared/sprites/fixtures';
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

test('a sprite is drawn and repainted with the palette that is given', async () => {
  const bytes = buildMpq({ files: [{ name: 'a.dc6', data: assetFixture('two.dc6') }] });
  const archive = await openArchive(bytes, { palette: { name: 'mine.pal', content: PALETTE } });
  const frame = { direction: 0, index: 1 };
  expect([...decode(await archive.readPng('a.dc6', { frame })).data]).toEqual([...colorOf(9), 255]);
  const data = Uint8Array.from([...colorOf(77), 255]);
  expect(await archive.writePicture('a.dc6', encode({ width: 1, height: 1, data }), { frame })).toEqual([]);
  const inGrey = await (await openArchive(await archive.save())).readPng('a.dc6', { frame });
  expect([...decode(inGrey).data]).toEqual([77, 77, 77, 255]);
  await expect(archive.read('mine.pal')).rejects.toThrow('mine.pal');
});
