import { problem, type Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import type { TableSchema } from '../../../contracts/views/table';
import { LAYOUTS } from '../../../filetypes/diablo2-bin/layouts';
import { DROP_TARGETS } from '../tableSchema';
import { firstFound, listIn, reportDeadLink } from './cellContext';
import { numberOf } from './compile';
import type { TableSet } from './tableSet';
import type { TextTable } from './textTable';
import { words } from './words';

// What the game asks of particular tables, beyond their cells' types.

export interface TableAudit {
  name: string;
  text: TextTable;
  /** The text without the pending changes. */
  original?: TextTable;
  schema: TableSchema;
  tables: TableSet;
  /** `row` is an index into `text.rows`, and `heading` is in lower case. */
  report(level: Finding['level'], problem: Problem, row?: number, heading?: string): void;
  reportAt(level: Finding['level'], problem: Problem, at: { row?: number; column?: string }): void;
}

export type TableRule = (audit: TableAudit) => void | Promise<void>;

const only =
  (name: string, rule: TableRule): TableRule =>
  (audit) =>
    audit.name === name ? rule(audit) : undefined;

const numbersIn = (text: TextTable, heading: string): number[] => (text.cells(heading) ?? []).map(numberOf);

const EXACT_ROWS: Record<string, number> = { difficultylevels: 3, inventory: 32, belts: 14 };
const MOST_ROWS: [tables: string, limit: number][] = [
  ['states pettype', 255],
  ['itemstatcost', 511],
  ['superuniques', 512],
  ['levels', 1023],
  ['monstats skills skilldesc uniqueitems sets setitems monequip', 32_766],
];

const rowLimits: TableRule = ({ name, text: { rows }, report }) => {
  const [, limit = Infinity] = MOST_ROWS.find(([tables]) => tables.split(' ').includes(name)) ?? [];
  if (rows.length > limit) report('error', problem(words.pastRowLimit, { limit }), limit);
  if (rows.length !== (EXACT_ROWS[name] ?? rows.length))
    report('error', problem(words.fixedRowCount, { rows: EXACT_ROWS[name] }));
};

const LAST_HARDCODED_UNIQUE = 65;

const superUniques = only('superuniques', ({ text, report }) => {
  const present = new Set(numbersIn(text, 'hcidx'));
  for (let id = 0; id <= LAST_HARDCODED_UNIQUE; id++)
    if (!present.has(id))
      report(
        'error',
        problem(words.superUniqueMissing, { id, last: LAST_HARDCODED_UNIQUE }),
        undefined,
        'hcidx',
      );
});

const LAST_HIRELING = 255;

const hirelings = only('hireling', async ({ text, tables, report }) => {
  const { find } = await tables.index('strings');
  numbersIn(text, 'id').forEach((id, row) => {
    if (id > LAST_HIRELING) report('error', problem(words.hirelingId, { limit: LAST_HIRELING }), row, 'id');
    const names = { first: text.cell(row, 'namefirst'), last: text.cell(row, 'namelast') };
    const [first = -1, last = -1] = [find(names.first), find(names.last)];
    if (names.first === names.last || (last >= 0 && last <= first))
      report('error', problem(words.hirelingNames, names), row, 'namelast');
  });
});

const LARGEST_SET = 6;

const setSizes = only('setitems', ({ text, report }) => {
  const sizes = new Map<string, number>();
  text.cells('set')?.forEach((name, row) => {
    const size = (sizes.get(name.toLowerCase()) ?? 0) + 1;
    sizes.set(name.toLowerCase(), size);
    if (name !== '' && size > LARGEST_SET)
      report('error', problem(words.setTooLarge, { name, limit: LARGEST_SET }), row, 'set');
  });
});

const DROPS_PER_CLASS = 10;

/** The game reads the classes from the top, so each knows only those above it. */
const treasureClasses = only('treasureclassex', async ({ text, tables, report }) => {
  const indexes = new Map(
    await Promise.all(DROP_TARGETS.map(async (target) => [target, await tables.index(target)] as const)),
  );
  const names = text.cells('treasure class') ?? [];
  const end = names.includes('') ? names.indexOf('') : names.length;
  for (const [row, own] of names.entries()) {
    if (row > end && own !== '')
      report('error', problem(words.classAfterEnd, { name: own }), row, 'treasure class');
    for (let slot = 1; row < end && slot <= DROPS_PER_CLASS; slot++) {
      const [heading, [name]] = [`item${slot}`, listIn(text.cell(row, `item${slot}`))];
      if (name === '') continue;
      const found = firstFound(DROP_TARGETS, name, {
        find: (target, key) => indexes.get(target)!.find(key) ?? -1,
      });
      const blind = DROP_TARGETS.find((target) => indexes.get(target)!.gap);
      if (found?.target === 'treasureclassex' && found.row >= indexes.get(found.target)!.find(own)!)
        report('warning', problem(words.classNotAbove, { name }), row, heading);
      else if (!found && blind)
        report('notChecked', await tables.whyUnknown({ target: blind, key: name }), row, heading);
      else if (!found)
        reportDeadLink(name, DROP_TARGETS, { report: (dead) => report('warning', dead, row, heading) });
    }
  }
});

const NEIGHBOURS = Array.from({ length: 8 }, (_, slot) => `vis${slot}`);

const levelLinks = only('levels', ({ text, report }) => {
  const neighbours = NEIGHBOURS.map((heading) => numbersIn(text, heading));
  neighbours.forEach((column, slot) =>
    column.forEach((level, row) => {
      if (level !== 0 && !neighbours.some((other) => other[level] === row))
        report('warning', problem(words.oneWayLevel, { level: String(level) }), row, NEIGHBOURS[slot]);
    }),
  );
});

/** The functions of properties that store a number between min and max in their stat. */
const PLAIN_FUNCTIONS = [1, 2, 3, 8, 10, 21, 22];
const STATS_PER_PROPERTY = 7;

/** By the property's number: the stats that it sets, with what a saved item can hold of each. */
async function savedRanges(
  tables: TableSet,
): Promise<Map<number | undefined, { stat: string; min: number; max: number }[]>> {
  const [properties, stats] = [await tables.text('properties'), await tables.text('itemstatcost')];
  const [byProperty, byStat] = [await tables.index('properties'), await tables.index('itemstatcost')];
  if (!properties || !stats || byProperty.gap) return new Map();
  return new Map(
    properties.rows.map((_, row) => [
      byProperty.find(properties.cell(row, 'code')),
      Array.from({ length: STATS_PER_PROPERTY }, (_, slot) => {
        const stat = properties.cell(row, `stat${slot + 1}`);
        const [bits, added] = ['save bits', 'save add'].map((heading) =>
          numberOf(stats.cell(byStat.find(stat) ?? -1, heading)),
        );
        const isPlain = PLAIN_FUNCTIONS.includes(numberOf(properties.cell(row, `func${slot + 1}`)));
        return isPlain && bits > 0 ? [{ stat, min: -added | 0, max: 2 ** bits - 1 - added }] : [];
      }).flat(),
    ]),
  );
}

/** Monsters are not saved. */
const propertyValues: TableRule = async ({ name, text, tables, report }) => {
  const { fields } = LAYOUTS.get(name)!;
  const links =
    name === 'monprop' ? [] : fields.filter(({ kind, target }) => kind === 'link' && target === 'properties');
  if (links.length === 0) return;
  const [ranges, { find }] = [await savedRanges(tables), await tables.index('properties')];
  for (const { heading, places } of links) {
    // After a property come its parameter, its least value and its greatest.
    const [, ...bounds] = fields
      .filter((field) => field.places[0] > places[0])
      .sort((a, b) => a.places[0] - b.places[0])
      .slice(0, 3);
    text.cells(heading)?.forEach((property, row) => {
      for (const bound of property === '' ? [] : bounds) {
        const value = numberOf(text.cell(row, bound.heading));
        const broken = ranges.get(find(property))?.find(({ min, max }) => value < min || value > max);
        if (broken) report('warning', problem(words.pastSaveBits, { value, ...broken }), row, bound.heading);
      }
    });
  }
};

export const TABLE_RULES = [
  rowLimits,
  superUniques,
  hirelings,
  setSizes,
  treasureClasses,
  levelLinks,
  propertyValues,
];
