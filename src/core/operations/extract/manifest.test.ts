import { expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { buildMpq } from '../../containers/mpq/fixtures';
import { itemsOf } from '../../contracts/item';
import { manifestCsv, manifestOf } from './manifest';

test('the manifest has a row for each entry, and no cell that Excel would run', async () => {
  const files = [
    { name: '=1+1.txt', data: '123456789', locale: 0x407 },
    { name: '地图\\a,"b"', data: '' },
    { name: 'bad', data: 'abcdefgh', flags: 0x200 },
    { name: 'gone', deletion: true },
  ];
  const items = itemsOf(await openBytes(buildMpq({ files }))).sort((a, b) => a.entry.block - b.entry.block);
  expect(manifestCsv(await manifestOf(items.slice(0, 4), testJob())).split('\r\n')).toEqual([
    '\ufeffpath,size,stored size,offset,codec,CRC-32,locale,note',
    `"'=1+1.txt",9,9,32,stored,0xCBF43926,de-DE,`,
    '"地图/a,""b""",0,0,41,stored,0x00000000,,',
    'bad,8,8,41,compressed,,,"Its sector table is damaged, or this entry is a decoy."',
    'gone,0,0,49,stored,,,deletion',
    '',
  ]);
});
