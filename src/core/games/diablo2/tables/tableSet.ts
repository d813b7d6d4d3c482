import { toByteString } from '../../../base/bytes';
import { followedBy, problem, type Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { LAYOUTS, noneOf, Records, type Field, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { FOLDER, targetOf } from '../tableSchema';
import {
  compileTable,
  dependenciesOf,
  isUnknown,
  linkValue,
  numberOf,
  type Compiled,
  type Unknown,
} from './compile';
import { formulaAt } from './formula';
import { absentIndex, indexOver, keyOf, treasureClasses, type Gap, type Index } from './indexes';
import { stringIndex } from './strings';
import { memoized, type TableFiles } from './tableFiles';
import { TextTable } from './textTable';
import { words } from './words';

export const textPath = (name: string): string => `${FOLDER}/${name}.txt`;
export const binPath = (name: string): string => `${FOLDER}/${name}.bin`;

const RANGES = ['none', 'h2h', 'rng', 'both', 'loc'];
const BASE_COLUMNS: Record<string, string> = { uniqueitems: 'code', setitems: 'item' };
/** Small tables that every patch has, and whose records changed their size in 1.10. */
const TELLING_TABLES = ['difficultylevels', 'npc', 'superuniques', 'itemtypes', 'cubemain'];
/** What the official patch leaves to the game's older archives, of the files that are looked into. */
const NOT_IN_PATCH =
  /^(string|expansionstring|bodylocs|colors|hiredesc|hitclass|playerclass|storepage|automagic|qualityitems|rare\w+)\./;

/** How a text compares with the records that lie beside it. */
export interface Proof {
  /** Why they cannot be compared row by row. */
  mismatch?: 'layout' | 'count';
  /** By row, the fields that hold something else than the text says. */
  stale: Map<number, Field[]>;
}

/** The ids of strings depend on the language and the string tables of whoever compiled, so they prove nothing. */
export const isTelling = ({ kind, target }: Field): boolean => kind !== 'link' || target !== 'strings';

export const targetsOfLayout = memoized((layout: Layout): string[] => [
  ...new Set(layout.fields.flatMap((field) => dependenciesOf(field, layout))),
]);

const layoutsDependingOn = memoized((target: string): Layout[] =>
  [...LAYOUTS.values()].filter((layout) => targetsOfLayout(layout).includes(target)),
);

/** The places of a record that no field has. A mod that keeps something there has a layout of its own. */
const sparePlacesOf = memoized(({ size, fields }: Layout): number[] => {
  const used = new Set(fields.flatMap(({ places }) => places));
  return [...Array(size).keys()].filter((at) => !used.has(at));
});

export const archivesWith = (file: string): string =>
  NOT_IN_PATCH.test(file) ? 'd2exp.mpq, d2data.mpq' : 'patch_d2.mpq';

/** The last few results for each text, with all else that they follow from. */
const results = new WeakMap<TextTable, { inputs: unknown[]; result: unknown }[]>();
const RESULTS_PER_TEXT = 8;

function worked<Result>(text: TextTable, inputs: unknown[], work: () => Result): Result {
  const earlier = results.get(text) ?? [];
  const found = earlier.find((each) => each.inputs.every((input, at) => input === inputs[at])) ?? {
    inputs,
    result: work(),
  };
  results.set(text, [found, ...earlier.filter((each) => each !== found)].slice(0, RESULTS_PER_TEXT));
  return found.result as Result;
}

/** The tables of one state of the game: before the pending changes, or with them. */
export class TableSet {
  readonly before: TableSet;

  /** `isSource`: this text counts, and not the records beside it. */
  constructor(
    readonly files: TableFiles,
    before?: TableSet,
    private readonly isSource: (name: string) => boolean | Promise<boolean> = () => false,
  ) {
    this.before = before ?? this;
  }

  text(name: string): Promise<TextTable | undefined> {
    return this.files.parsed(textPath(name), (bytes) => new TextTable(bytes));
  }

  records(layout: Layout): Promise<Records | undefined> {
    return this.files.parsed(binPath(layout.name), (bytes) => new Records(layout, bytes));
  }

  formulas({ codeFile }: Layout): Promise<string | undefined> {
    return codeFile ? this.files.parsed(binPath(codeFile), toByteString) : Promise.resolve(undefined);
  }

  /** Whether its records are those of 1.10 and later. Undefined where it has none that tell. */
  async hasKnownLayouts(): Promise<boolean | undefined> {
    let votes: number | undefined;
    for (const name of TELLING_TABLES) {
      const [file, records] = [await this.files.find(binPath(name)), await this.records(LAYOUTS.get(name)!)];
      // The game's older archives keep older records, whatever its version.
      if (records?.fits || (records && !file!.isElsewhere)) votes = (votes ?? 0) + (records.fits ? 1 : -1);
    }
    return votes === undefined ? undefined : votes > 0;
  }

  /** Where a cell of a text is, for a finding. */
  async placeOf(name: string, row?: number, heading?: string): Promise<Finding['at']> {
    return {
      path: await this.files.spelling(textPath(name)),
      ...(await this.text(name))?.placeOf(row, heading),
    };
  }

  readonly index = memoized(async (target: string): Promise<Index> => {
    if (target === 'strings') return stringIndex(this.files, this.before.files);
    if (target === 'range') return indexOver(RANGES, 'code');
    const { tables, column, by } = targetOf(target)!;
    const wanted = tables.map((table) => [table, column]);
    if (target in BASE_COLUMNS) wanted.push([target, BASE_COLUMNS[target]]);
    if (target === 'treasureclassex') wanted.push(['itemtypes', 'code'], ['itemtypes', 'treasureclass']);
    const found = await Promise.all(wanted.map(([table, heading]) => this.column(table, heading)));
    const gap = found.find((cells): cells is Gap => !Array.isArray(cells));
    const columns = found.filter((cells) => Array.isArray(cells));
    if (gap)
      return absentIndex(
        gap,
        columns.map((cells) => cells.map((cell) => keyOf(cell, by))),
      );
    const [keys, [more, generates]] = [columns.slice(0, tables.length).flat(), columns.slice(tables.length)];
    if (!generates) return indexOver(keys, by, more);
    return indexOver(
      treasureClasses(
        keys,
        more.filter((_, row) => numberOf(generates[row]) !== 0),
      ),
      by,
    );
  });

  readonly compiled = memoized(async (layout: Layout): Promise<Compiled | undefined> => {
    const text = await this.text(layout.source);
    if (!text) return undefined;
    const targets = targetsOfLayout(layout);
    const indexes = await Promise.all(targets.map(this.index));
    return worked(text, [layout, ...indexes.map(({ signature }) => signature)], () =>
      compileTable(layout, text, new Map(targets.map((target, at) => [target, indexes[at]]))),
    );
  });

  /** Undefined where the text or the records are not at hand. */
  readonly proof = memoized(async (layout: Layout): Promise<Proof | undefined> => {
    const [text, records, formulas] = await Promise.all([
      this.text(layout.source),
      this.records(layout),
      this.formulas(layout),
    ]);
    if (!text || !records) return undefined;
    const stale: Proof['stale'] = new Map();
    if (!records.fits) return { mismatch: 'layout', stale };
    if (records.count !== text.rows.length) return { mismatch: 'count', stale };
    const compiled = (await this.compiled(layout))!;
    return worked(text, [compiled, records, formulas], (): Proof => {
      const spare = sparePlacesOf(layout);
      for (let row = 0; row < records.count; row++) {
        const record = records.record(row);
        if (spare.some((at) => record[at] !== 0)) return { mismatch: 'layout', stale };
        const differing = layout.fields.filter((field, at) => {
          const [value, stored] = [compiled.values[at][row], records.read(row, field)];
          if (isUnknown(value)) return false;
          if (field.kind !== 'formula') return value !== stored;
          return stored === noneOf(field)
            ? value !== ''
            : formulas !== undefined && value !== formulaAt(formulas, +stored);
        });
        if (differing.length > 0) stale.set(row, differing);
      }
      return { stale };
    });
  });

  /**
   * What a link that cannot be looked up was compiled to in the opened tables, or -1 for nothing. It is learnt
   * only from rows that are proved, the table of `nearest` first.
   */
  async recall({ target, key }: Unknown, nearest: Layout): Promise<number | undefined> {
    for (const layout of [nearest, ...layoutsDependingOn(target)]) {
      const ids = (await this.before.learnt(layout)).get(`${target} ${key}`);
      if (ids) return ids.size === 1 ? [...ids][0] : undefined;
    }
    return (await this.index(target)).foreign?.get(key);
  }

  /** Why a key cannot be looked up. */
  async whyUnknown({ target, key: name }: Unknown): Promise<Problem> {
    const { file, isStale } = (await this.index(target)).gap!;
    if (isStale) return problem(words.targetStale, { name, file });
    const notOpen = problem(words.targetNotOpen, { name, file, archives: archivesWith(file) });
    return target === 'strings' ? followedBy(notOpen, problem(words.addNewKey)) : notOpen;
  }

  private readonly learnt = memoized(async (layout: Layout): Promise<Map<string, Set<number>>> => {
    const [proof, learnt] = [await this.proof(layout), new Map<string, Set<number>>()];
    if (!proof || proof.mismatch) return learnt;
    const [records, { unknowns }] = [(await this.records(layout))!, (await this.compiled(layout))!];
    for (const { row, field, value } of unknowns) {
      if (field.kind !== 'link' || proof.stale.get(row)?.some(isTelling)) continue;
      const [name, id] = [`${value.target} ${value.key}`, Number(records.read(row, field))];
      learnt.set(name, (learnt.get(name) ?? new Set<number>()).add(id === linkValue(-1, field) ? -1 : id));
    }
    return learnt;
  });

  /** A column of keys as the game will have it. Records that hold their keys need no text. */
  private async column(name: string, heading: string): Promise<string[] | Gap> {
    const layout = LAYOUTS.get(name)!;
    const text = await this.text(name);
    const cells = text?.cells(heading);
    if (cells && (await this.isSource(name))) return cells;
    const records = await this.records(layout);
    const field = layout.fields.find((each) => each.heading === heading && each.kind !== 'own');
    if (field && records?.fits)
      return Array.from({ length: records.count }, (_, row) => String(records.read(row, field)));
    return cells && (!records || records.count === cells.length)
      ? cells
      : { file: `${name}.txt`, isStale: text !== undefined };
  }
}
