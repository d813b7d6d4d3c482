import { expect, it } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { buildMpq } from '../../containers/mpq/fixtures';
import { compareArchives, differencesCsv } from './compare';

const open = (files, options = {}) => openBytes(buildMpq({ files, ...options }));
const compare = async (before, after) => compareArchives(await before, await after, testJob());
const summary = (differences) =>
  differences.map(({ kind, before, after }) => `${kind} ${(after ?? before).path}`);
const long = 'text '.repeat(200);

it('finds added, removed, changed and unreadable files, however they are stored', async () => {
  const differences = await compare(
    open([
      { name: 'same', data: long },
      { name: 'gone', data: 'a' },
      { name: 'edited', data: 'abc' },
      { name: 'longer', data: 'abc' },
      { name: 'broken', data: long },
      { name: 'marked', data: '' },
    ]),
    open(
      [
        { name: 'SAME', data: long, codec: 'zlib', adjustedKey: true },
        { name: '=new', data: 'a' },
        { name: 'edited', data: 'abd' },
        { name: 'longer', data: 'abcd' },
        { name: 'broken', data: long, codec: 'zlib', editSectors: ([sector]) => sector.fill(0xff, 1) },
        { name: 'marked', deletion: true },
      ],
      { version: 4, tables: 'extended' },
    ),
  );
  expect(summary(differences)).toEqual([
    'added =new',
    'unreadable broken',
    'changed edited',
    'removed gone',
    'changed longer',
    'changed marked',
  ]);
  const rows = differencesCsv(differences).split('\r\n');
  expect(rows[1]).toBe(`added,"'=new",,,1,`);
  expect(rows[2]).toMatch(/^unreadable,broken,,1000,1000,.+/);
  expect(rows[5]).toBe('changed,longer,,3,4,');
});

it('matches nameless files by their hashes, and each locale with its own', async () => {
  const version = (text) =>
    open(
      [
        { name: 'a', data: 'kept' },
        { name: 'a', data: text, locale: 0x412 },
      ],
      { listfile: false },
    );
  const differences = await compare(version('one'), version('two'));
  expect(differences.map(({ kind, after }) => [kind, after.entry.locale])).toEqual([['changed', 0x412]]);
  expect(await compare(version('one'), version('one'))).toEqual([]);
});
