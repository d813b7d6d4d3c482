import { expect, test } from 'vitest';
import { labelOf } from './labels';
import { datLayoutOf } from './layouts';

test.each('units weapons upgrades techdata flingy sprites images sfxdata portdata mapdata orders'.split(' '))(
  'each column of %s.dat has Chinese names of its own',
  (file) => {
    const labels = datLayoutOf(file).columns.flatMap(({ name }) => labelOf(name)[1]);
    expect(labels.filter((label) => !/\p{Script=Han}/u.test(label))).toEqual([]);
    expect(new Set(labels).size).toBe(labels.length);
  },
);
