import { expect, test } from 'vitest';
import { below, pick } from '../../../testing/mutations';
import { seededRandom } from '../../../testing/random';
import { applied, diff, textOf } from './fixtures';

/** One has a key for each row, one has keys that repeat, and in one only the position counts. */
const TABLES = ['keyed.tsv', 'repeats.tsv', 'data/global/excel/uniquetitle.txt'];
const HEADER = ['Name', 'min', 'max', 'min', 'note'];
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

const valueOf = (random) => pick(random, ['', '0', '1', '2', 'é', String(below(random, 1000))]);
const rowOf = (random, name) => [name, ...HEADER.slice(1).map(() => valueOf(random))];

function tablesOf(random) {
  const rowsOf = (path) =>
    Array.from({ length: 4 + below(random, 14) }, (_, row) =>
      rowOf(random, path === TABLES[0] ? `row${row}` : pick(random, ['a', 'b', 'c', ''])),
    );
  return Object.fromEntries(TABLES.map((path) => [path, rowsOf(path)]));
}

const filesOf = (tables, others) => ({
  ...Object.fromEntries(
    Object.entries(tables).map(([path, rows]) => [
      path,
      textOf(...[HEADER, ...rows].map((cells) => cells.join('|'))),
    ]),
  ),
  ...others,
});
const asStored = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, Buffer.from(text).toString('latin1')]),
  );

const STEPS = [
  (rows, random) => (pick(random, rows)[below(random, HEADER.length)] = valueOf(random)),
  (rows, random) => rows.push(rowOf(random, `new${below(random, 9)}`)),
  (rows, random) =>
    rows.splice(below(random, rows.length), 0, rowOf(random, pick(random, ['a', '', 'fresh']))),
  (rows, random) => rows.splice(below(random, rows.length), 0, [...pick(random, rows)]),
  (rows, random) => rows.length > 2 && rows.splice(below(random, rows.length), 1),
  (rows, random) =>
    rows.splice(
      below(random, rows.length),
      0,
      ...rows.splice(below(random, rows.length), 1 + below(random, 3)),
    ),
];

test.for(SEEDS)(
  'a diff gives the modded archive’s files, by cell, and changes nothing the second time (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const tables = tablesOf(random);
    const original = filesOf(tables, { 'a.bin': 'one', 'b.bin': 'two', 'c.bin': 'three' });
    for (const rows of Object.values(tables))
      for (let step = below(random, 8); step > 0; step--) pick(random, STEPS)(rows, random);
    const others = ['a.bin', 'b.bin', 'c.bin', 'd/e.bin']
      .filter(() => random() < 0.7)
      .map((path) => [path, pick(random, ['one', 'two', 'three', ''])]);
    const modded = filesOf(tables, Object.fromEntries(others));

    const mod = await diff(original, modded);
    expect(
      mod.entries.filter(({ path, table, exact }) => TABLES.includes(path) && (!table || exact)),
    ).toEqual([]);
    expect(await (await applied(original, [mod])).contents()).toEqual(asStored(modded));
    for (const [base, mods] of [
      [original, [mod, mod]],
      [modded, [mod]],
    ]) {
      const again = await applied(base, mods);
      expect([again.conflicts, again.outcomes.at(-1).files]).toEqual([[], []]);
    }
  },
);

test.for(SEEDS)(
  'two mods with no cell in common give the same cells in either order (seed %i)',
  async (seed) => {
    const random = seededRandom(1000 + seed);
    const base = tablesOf(random);
    const [both, ...sides] = [0, 1, 2].map(() => structuredClone(base));
    for (const [path, rows] of Object.entries(base)) {
      // Only a key can say which of several changed rows was removed.
      const removed = [...rows.keys()].filter(() => path === TABLES[0] && random() < 0.1);
      for (const row of [...rows.keys()].filter((each) => !removed.includes(each)))
        for (let column = 1; column < HEADER.length; column++)
          if (random() < 0.15)
            both[path][row][column] = pick(random, sides)[path][row][column] = `v${row}.${column}`;
      for (const row of removed) both[path][row] = pick(random, sides)[path][row] = undefined;
      for (const [at, side] of sides.entries())
        for (let count = below(random, 3); count > 0; count--)
          both[path].push(side[path][side[path].push(rowOf(random, `side${at}.${count}`)) - 1]);
      for (const tables of [both, ...sides]) tables[path] = tables[path].filter(Boolean);
    }

    const mods = await Promise.all(sides.map((side) => diff(filesOf(base), filesOf(side))));
    const [forward, backward] = [
      await applied(filesOf(base), mods),
      await applied(filesOf(base), mods.toReversed()),
    ];
    expect([...forward.conflicts, ...backward.conflicts]).toEqual([]);
    expect(await forward.contents()).toEqual(asStored(filesOf(both)));
    for (const path of TABLES) {
      const [first, second] = [await forward.text(path), await backward.text(path)].map((text) =>
        text.split('\r\n'),
      );
      const isOld = (line) => !line.startsWith('side');
      expect([second.filter(isOld), second.toSorted()]).toEqual([first.filter(isOld), first.toSorted()]);
    }
  },
);
