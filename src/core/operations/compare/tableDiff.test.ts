import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBytes } from '../../../testing/archives';
import { corpusArchive } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { readFileSync } from 'node:fs';
import { inEnglish } from '../../base/problems';
import { contentOf } from '../../contracts/archive';
import { readAsset } from '../files/readAsset';
import { shareNames } from '../merge/identity';
import { tableLines } from './tableLines';

const table = (text) => text.split('/').map((row) => row.split(' '));
const textOf = ({ kind, number = '', lead, parts }) =>
  [kind, number, lead && inEnglish(lead), parts.join('')].filter(Boolean).join(' ');
const shown = (before, after) => tableLines(table(before), table(after)).map(textOf);
const unblank = (cell) => (cell === '∅' ? '' : cell);

/** Follows the lines as a reader would, with nothing but the older table to hand. */
function apply(before, lines) {
  function rearrange(olds, moves, first, make) {
    const [placed, left] = [new Map(), new Set(olds.keys())];
    for (const line of moves) {
      const at = (line.lead?.values.number ?? line.number) - first;
      if (line.kind === 'removed') left.delete(at);
      if (line.kind === 'added') placed.set(at, make(line));
      if (line.kind !== 'moved') continue;
      const [from, to, count] = Object.values(line.lead.values).map(Number);
      for (let step = -first; step < count - first; step++) {
        placed.set(to + step, olds[from + step]);
        left.delete(from + step);
      }
    }
    const rest = left.values();
    return Array.from(
      { length: left.size + placed.size },
      (_, at) => placed.get(at) ?? olds[rest.next().value],
    );
  }
  const ofColumns = lines.filter(({ lead }) => lead && /column/i.test(inEnglish(lead)));
  const ofRows = lines.filter((line) => !ofColumns.includes(line));
  const columns = rearrange([...before[0].keys()], ofColumns, 1, () => -1);
  const widened = before.map((cells) => columns.map((column) => cells[column] ?? ''));
  const rows = rearrange(widened, ofRows, 0, ({ parts }) => parts[0].split('\t'));
  const set = (row, column, change) => {
    const [was, is] = change.split(' → ').map(unblank);
    expect(rows[row][column]).toBe(was);
    rows[row][column] = is;
  };
  for (const { kind, lead, parts, details } of ofColumns) {
    if (kind === 'added') rows[0][lead.values.number - 1] = unblank(parts[1]);
    for (const [, row, change] of details?.matchAll(/^(\d+) .*: (.*)$/gm) ?? [])
      set(row, lead.values.number - 1, kind === 'added' ? `∅ → ${change}` : change);
  }
  for (const { number = 0, parts } of ofRows.filter(({ kind }) => kind === 'changed')) {
    for (let at = 0; at < parts.length; at += 2) {
      const named = parts[at].replace(/^; |: $/g, '').split(', ');
      for (const heading of number === 0 ? named.slice(-1) : named.filter((each) => rows[0].includes(each)))
        set(number, rows[0].indexOf(number === 0 ? parts[at + 1].split(' → ')[0] : heading), parts[at + 1]);
    }
  }
  return rows;
}

test('applying the shown changes to one table gives the other', () => {
  const tables = fc.shuffledSubarray([...'ABCDEF'], { minLength: 1 }).chain((header) => {
    const size = { minLength: header.length, maxLength: header.length };
    const row = fc.array(fc.constantFrom('', '0', '1', '2', 'x'), size);
    return fc.array(row, { maxLength: 14 }).map((rows) => [header, ...rows]);
  });
  fc.assert(
    fc.property(tables, tables, (before, after) => {
      expect(apply(before, tableLines(before, after))).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('rows whose keys repeat are paired by what they hold', () => {
  expect(shown('k a b/x 1 1/x 2 2/x 3 3', 'k a b/x 0 0/x 1 1/x 2 2/x 3 4')).toEqual([
    'added 1 x\t0\t0',
    'changed 4 x, b: 3 → 4',
  ]);
});

test('one more among many equal rows is one change', () => {
  expect(shown(`k${'/x'.repeat(99)}`, `k/y${'/x'.repeat(99)}`)).toEqual(['added 1 y']);
});

test('moved rows, moved columns and a renamed column are told as such', () => {
  expect(shown('k a b c/p 1 2 3/q 4 5 6/r 7 8 9', 'k c a B2/r 9 7 8/p 3 1 2/q 6 4 5')).toEqual([
    'moved Column 4 moved to 2 c',
    'changed k, B2: b → B2',
    'moved 1 Moved here from row 3 r',
  ]);
});

test('a first column that changed throughout is one line, and hides no other change', () => {
  const rows = (prefix) => Array.from({ length: 5000 }, (_, row) => [prefix + row, `${row}.wav`, '255']);
  const [before, after] = ['OLD', 'new'].map((prefix) => [['name', 'file', 'volume'], ...rows(prefix)]);
  after[4900][2] = '9';
  const lines = tableLines(before, after);
  expect(lines.map(textOf)).toEqual([
    'changed 5,000 cells of column 1 name',
    'changed 4900 new4899, volume: 255 → 9',
  ]);
  expect(apply(before, lines)).toEqual(after);
});

test.skipIf(lacksShared)("two real patches' tables", async () => {
  const archives = await Promise.all(
    ['d2-patch-109b.mpq', 'd2-patch-stock-no-listfile.mpq'].map((name) =>
      openBytes(readFileSync(corpusArchive('mpq', name).path)),
    ),
  );
  shareNames(archives);
  async function shownFor(name) {
    const [before, after] = await Promise.all(
      archives.map(async (archive) => {
        const [entry] = archive.find(`data\\global\\excel\\${name}`);
        const text = Buffer.from(await readAsset(contentOf(archive, entry))).toString('latin1');
        return text
          .split('\r\n')
          .filter(Boolean)
          .map((row) => row.split('\t'));
      }),
    );
    const lines = tableLines(before, after);
    expect(apply(before, lines)).toEqual(after);
    return lines.map(textOf);
  }
  // The newer table has every hireling twice, and the expansion's copies are the new ones.
  const hirelings = await shownFor('hireling.txt');
  expect(hirelings.filter((line) => /^added \d+ (?!Column)/.test(line))).toHaveLength(60);
  expect(hirelings.filter((line) => /^(removed|moved)/.test(line))).toEqual([]);
  // One sound was inserted. Row by row, that would pass for 129 changed cells.
  const sounds = await shownFor('Sounds.txt');
  expect(sounds.filter((line) => !/^changed \d+ \w+, Index: \d+ → \d+$/.test(line))).toEqual([
    'added Column 1 Sound',
    'removed Column 1 Handle',
    'changed 2348 druid_shockwave, Compound: 0 → 4',
    'changed 2933 druid_death_2, FileName: none.wav → combat\\player\\druid\\death1.wav',
    expect.stringContaining('added 4641 monster_diablo_taunt_ex'),
    'changed 4650 monster_smith_taunt_1, Index: 4648 → 4649; Group Size: 2 → 0',
  ]);
});
