// The one rule, for a table: the old value is replaced, the new one is skipped, and any other is a conflict.
import { groupBy } from '../../base/groupBy';
import { problem } from '../../base/problems';
import { checkTableSize } from '../../filetypes/shared/limits';
import type { TableEdit } from '../../contracts/views/table';
import { keyOfRow } from '../../filetypes/shared/tables/schema';
import { unmoved } from '../compare/tableDiff';
import { addedLabel, rowLabel } from './changeLines';
import type {
  AddRow,
  Cells,
  MoveRow,
  RemoveRow,
  RewriteRow,
  RowChange,
  RowRef,
  SetCell,
  TableChanges,
} from './mod';
import type { Clash, Settle } from './outcome';
import { textOfRow, type StoredTable } from './storedTable';
import { words } from './words';

/** By the lower-case paths of tables: the positions that their new rows got, by those that their author gave them. */
export type Renumbering = Record<string, Record<number, number> | undefined>;

export interface MergedRows {
  edit: TableEdit;
  /** The indexes of the lines that the edit carries out. */
  applied: number[];
  present: number;
  /** How many lines found their old value or their new one. */
  recognised: number;
  /** Where the game counts the rows, and new ones lie elsewhere than their author had them. */
  displaced?: { count: number; positions: Record<number, number> };
}

/** Keeps the time linear where thousands of rows share a key. */
const MOST_NAMESAKES = 256;

type Line<Change> = [index: number, change: Change];

/** A row of the result. One without `source` is new, and one with `before` goes there. */
interface Row {
  cells: readonly string[];
  source?: number;
  before?: number;
  isRemoved?: boolean;
}

const refIn = (change: Exclude<RowChange, AddRow>): RowRef =>
  'set' in change
    ? change.set
    : 'rewrite' in change
      ? change.rewrite
      : 'remove' in change
        ? change.remove
        : change.move;

class RowMerge {
  private readonly rows: Row[];
  private readonly placed: Row[] = [];
  private readonly result: Omit<MergedRows, 'edit'> = { applied: [], present: 0, recognised: 0 };
  /** By the rows of the mod's own original. */
  private readonly successors = new Map<number | undefined, Row>();
  /** For each row of that original, the position of the first from there on that is still in the table. */
  private readonly survivors: number[] = [];
  /** The rows that have kept their order since then. */
  private readonly staying?: Set<number>;
  /** By their rows in that original, those that were gone and are brought back. */
  private readonly returned = new Map<number, Row>();
  /** The row that each added one has become. */
  private readonly landed: Row[] = [];

  constructor(
    private readonly target: StoredTable,
    private readonly original: StoredTable | undefined,
    private readonly changes: TableChanges,
    private readonly renumbering: Renumbering,
    private readonly settle: Settle,
  ) {
    this.rows = target.rows.map((cells, source) => ({ cells, source }));
    if (!original) return;
    const partners = original === target ? [...target.rows.keys()] : target.partnersIn(original);
    partners.forEach((old, row) => this.successors.set(old, this.rows[row]));
    this.staying = unmoved(partners);
    for (let old = original.rows.length - 1; old >= 0; old--)
      this.survivors[old] = this.successors.get(old)?.source ?? this.survivors[old + 1] ?? this.rows.length;
  }

  run(): MergedRows {
    const linesWith = <Change>(field: string): Line<Change>[] =>
      [...this.changes.lines.entries()].filter(([, change]) => field in change) as Line<Change>[];
    const [rewrites, removals] = [linesWith<RewriteRow>('rewrite'), linesWith<RemoveRow>('remove')];
    this.settleLostColumns();
    for (const line of linesWith<SetCell>('set')) this.setCell(line);
    const vacated = new Set([...rewrites, ...removals].map(([, change]) => this.rowAt(refIn(change))));
    for (const line of rewrites) this.rewrite(line, vacated);
    this.removeAll(removals);
    this.placeAll([...linesWith<MoveRow>('move'), ...linesWith<AddRow>('add')].sort(([a], [b]) => a - b));
    return { ...this.result, edit: this.edit(), displaced: this.displaced() };
  }

  /** The mod's original says exactly which row is meant, even where another change has renamed it since. */
  private rowAt(ref: RowRef): Row | undefined {
    const old = this.original?.find(ref);
    if (typeof old === 'number') return this.successors.get(old);
    const found = this.target.find(ref);
    return typeof found === 'number' ? this.rows[found] : undefined;
  }

  private note(index: number, outcome: 'applied' | 'present', isRecognised = true): void {
    if (outcome === 'applied') this.result.applied.push(index);
    else this.result.present++;
    if (isRecognised) this.result.recognised++;
  }

  private clashes(held: readonly string[], wanted: readonly string[], was?: readonly string[]): Clash[] {
    return this.target.names.flatMap((column, at) =>
      (held[at] ?? '') === (wanted[at] ?? '')
        ? []
        : { column, was: was?.[at], first: held[at] ?? '', last: wanted[at] ?? '' },
    );
  }

  private settleLostColumns(): void {
    const names = this.changes.lines.flatMap((change) =>
      'set' in change
        ? change.column
        : Object.keys('add' in change ? change.add : 'rewrite' in change ? change.is : {}),
    );
    const lost = names.filter((name) => this.target.columnNamed(name) === undefined);
    for (const [column, { length: count }] of groupBy(lost, String))
      this.settle(`column ${column}`, {
        cells: [],
        reason: problem(words.modColumnGone, { column, count }),
        isHomeless: true,
      });
  }

  /** For a change to a row that is not there. If the mod gets its way, the row comes back from its original. */
  private restored(index: number, ref: RowRef, cells: Clash[]): Row | undefined {
    const { original, target } = this;
    const old = original?.find(ref);
    const canReturn = typeof old === 'number' && !target.table.appendOnly && !original!.table.objects?.[old];
    const reason = problem(
      typeof old !== 'number' && target.find(ref) === 'unclear' ? words.modRowUnclear : words.modRowGone,
    );
    if (!this.settle(index, { row: rowLabel(ref), cells, reason, isHomeless: !canReturn }) || !canReturn)
      return undefined;
    if (!this.returned.has(old)) {
      const row = {
        cells: target.rowOf(original!.cellsOf(original!.rows[old])),
        before: this.survivors[old],
      };
      this.returned.set(old, row);
      this.placed.push(row);
    }
    return this.returned.get(old);
  }

  private setCell([index, { set: ref, column: name, was, is: given }]: Line<SetCell>): void {
    const { target } = this;
    const column = target.columnNamed(name);
    if (column === undefined) return;
    const pointer = target.table.columns?.[target.columns[column]]?.numbersRowsOf;
    const position = pointer && this.renumbering[pointer.path]?.[Number(given) - pointer.countsFrom];
    const is = position === undefined ? given : String(position + pointer!.countsFrom);

    const found = this.rowAt(ref);
    const held = found?.cells[column] ?? '';
    const cells = [{ column: name, was, first: held, last: is }];
    if (found && held === is) return this.note(index, 'present');
    const row = found ?? this.restored(index, ref, cells);
    if (!row) return;
    const key = target.key.map((each) => row.cells[each] ?? '');
    const isRenamed = key.join('\0') !== (Array.isArray(ref) ? ref : ref.key).join('\0');
    const reason = isRenamed ? problem(words.modRowRenamed, { name: rowLabel(key) }) : undefined;
    const fits = held === was && !isRenamed;
    if (found && !fits && !this.settle(index, { row: rowLabel(ref), cells, reason })) return;
    row.cells = target.rowOf({ [name]: is }, row.cells);
    this.note(index, 'applied', fits);
  }

  private rewrite(
    [index, { rewrite: ref, was, is, repeats }]: Line<RewriteRow>,
    vacated: Set<Row | undefined>,
  ): void {
    const { target } = this;
    const olds = target.rowOf(was);
    const wanted = target.rowOf(is, olds);
    const holdsWanted = (row?: Row): boolean =>
      row !== undefined && textOfRow(row.cells) === textOfRow(wanted);
    const isRenaming = keyOfRow(olds, target.key) !== keyOfRow(wanted, target.key);
    const namesakes = isRenaming
      ? target
          .rowsWithKeyOf(wanted)
          .slice(0, MOST_NAMESAKES)
          .map((each) => this.rows[each])
      : [];
    const found = this.rowAt(ref);
    // Where one side has made all the changes of the other, its row is the result, and no blend of two.
    const isOnTheWay = (cells: readonly string[], goal: readonly string[]): boolean =>
      target.names.every((_, at) => [olds[at] ?? '', goal[at] ?? ''].includes(cells[at] ?? ''));
    const fits = found !== undefined && isOnTheWay(found.cells, wanted);
    if ((found && isOnTheWay(wanted, found.cells)) || (!fits && namesakes.some(holdsWanted)))
      return this.note(index, 'present');

    const row = found ?? this.restored(index, ref, this.clashes([], target.rowOf(is), olds));
    if (!row) return;
    const rival = repeats ? undefined : namesakes.find((each) => each !== row && !vacated.has(each));
    const conflict = rival
      ? { cells: this.clashes(rival.cells, wanted), reason: problem(words.modKeyTaken), isHomeless: true }
      : found &&
        !fits && { cells: this.clashes(row.cells, wanted, olds), reason: problem(words.modRowIsWhole) };
    if (conflict && !this.settle(index, { row: rowLabel(ref), ...conflict })) return;
    row.cells = wanted;
    this.note(index, 'applied', fits);
  }

  private rowsByObject(): Map<string | undefined, Row[]> {
    const { objects } = this.target.table;
    return groupBy(
      objects ? this.rows.filter(({ isRemoved }) => !isRemoved) : [],
      ({ source }) => objects![source!],
    );
  }

  private removeAll(removals: Line<RemoveRow>[]): void {
    const { target } = this;
    const objects = this.rowsByObject();
    const isAsItWas = (row: Row, was: Cells): boolean =>
      textOfRow(row.cells) === textOfRow(target.rowOf(was));
    // The last first, since a table may give up only the rows at its end.
    let end = this.rows.length;
    for (const [id, lines] of [...groupBy(removals, ([index, { ends }]) => ends ?? index)].reverse()) {
      const [[, { remove: ref, was, ends }]] = lines;
      const found = lines.flatMap(([, change]) => this.rowAt(change.remove) ?? []);
      const rows = ends === undefined ? found : (objects.get(ends) ?? []);
      // With fewer rows of its key than there were, and none like it, it is gone already.
      const isUnclear =
        !this.original &&
        target.find(ref) === 'unclear' &&
        (Array.isArray(ref) || target.rowsWithKeyOf(target.rowOf(was)).length >= ref.of);
      if (rows.length === 0 && !isUnclear) {
        for (const [index] of lines) this.note(index, 'present', false);
        continue;
      }
      const fits =
        rows.length === lines.length &&
        found.length === lines.length &&
        found.every((row, at) => isAsItWas(row, lines[at][1].was));
      const conflict =
        rows.length === 0
          ? { reason: problem(words.modRowUnclear), isHomeless: true }
          : target.table.appendOnly && rows[0].source !== end - 1
            ? { reason: problem(words.modRowsFollow), isHomeless: true }
            : !fits && { reason: problem(words.modRemovesChanged) };
      const olds = target.rowOf(was);
      const cells = ends !== undefined || rows.length === 0 ? [] : this.clashes(rows[0].cells, olds, olds);
      const clashes = cells.map((clash) => ({ ...clash, last: '' }));
      if (
        conflict &&
        !this.settle(`remove ${id}`, { row: ends ?? rowLabel(ref), cells: clashes, ...conflict })
      )
        continue;
      for (const row of rows) row.isRemoved = true;
      for (const [index] of lines) this.note(index, 'applied', fits);
      end--;
    }
  }

  /** Rows go right before their anchor, and so after those that an earlier mod has put there. */
  private positionBefore(anchor?: RowRef): number {
    if (!anchor || this.target.table.appendOnly) return this.rows.length;
    const old = this.original?.find(anchor);
    return typeof old === 'number' ? this.survivors[old] : (this.rowAt(anchor)?.source ?? this.rows.length);
  }

  /** The objects whose rows are left out, since the table has another of that id, or has lost the one they join. */
  private settleObjects(adds: Line<AddRow>[]): Set<string | undefined> {
    const { target } = this;
    const [objects, refused] = [this.rowsByObject(), new Set<string | undefined>()];
    const known = new Set(target.table.objects);
    for (const [id, lines] of groupBy(adds, ([, { starts, joins }]) => starts ?? joins)) {
      if (id === undefined) continue;
      const [held, isNew] = [objects.get(id) ?? [], lines[0][1].starts !== undefined];
      const wanted = lines.map(([, { add }]) => target.rowOf(add));
      const texts = new Set(held.map(({ cells }) => textOfRow(cells)));
      if (isNew ? held.length === 0 || wanted.every((cells) => texts.has(textOfRow(cells))) : known.has(id))
        continue;
      const summary = (rows: (readonly string[])[]): string =>
        rows.map((cells) => rowLabel([...cells])).join('\n');
      const cells = [{ column: '', first: summary(held.map((row) => row.cells)), last: summary(wanted) }];
      const reason = problem(isNew ? words.modKeyTaken : words.modRowGone);
      if (this.settle(`object ${id}`, { row: id, cells, reason, isHomeless: !isNew }))
        for (const row of held) row.isRemoved = true;
      else refused.add(id);
    }
    return refused;
  }

  private placeAll(lines: Line<MoveRow | AddRow>[]): void {
    const { target } = this;
    if (lines.length === 0) return;
    checkTableSize(
      this.rows.length + lines.filter(([, change]) => 'add' in change).length,
      target.names.length,
    );
    const refused = this.settleObjects(lines.filter((line): line is Line<AddRow> => 'add' in line[1]));
    const kept = this.rows.filter(({ isRemoved }) => !isRemoved);
    const byKey = groupBy(kept, ({ cells }) => keyOfRow(cells, target.key));
    let byText: Map<string, Row[]> | undefined;
    const rowFor = (change: MoveRow | AddRow): Row | undefined => {
      if ('move' in change) return this.rowAt(change.move);
      const cells = target.rowOf(change.add);
      if (change.copy === undefined) return byKey.get(keyOfRow(cells, target.key))?.[0];
      return (byText ??= groupBy(kept, (row) => textOfRow(row.cells))).get(textOfRow(cells))?.[
        change.copy - 1
      ];
    };

    for (const [before, run] of groupBy(lines, ([, change]) => this.positionBefore(change.before))) {
      const rows = run.map(([, change]) => rowFor(change));
      const isInPlace = rows.every((row, at) => row?.source === before - run.length + at);
      run.forEach(([index, change], at) => {
        if (!('add' in change)) this.move([index, change], rows[at], isInPlace ? undefined : before);
        else if (!refused.has(change.starts ?? change.joins)) this.add([index, change], rows[at], before);
      });
    }
  }

  private move([index, { move: ref }]: Line<MoveRow>, row: Row | undefined, before?: number): void {
    if (!row || row.isRemoved || row.before !== undefined || before === undefined)
      return this.note(index, 'present', false);
    const wasMoved = this.staying && !this.staying.has(row.source!);
    if (
      wasMoved &&
      !this.settle(index, { row: rowLabel(ref), cells: [], reason: problem(words.modRowMoved) })
    )
      return;
    this.placed.push(Object.assign(row, { before }));
    this.note(index, 'applied', false);
  }

  private add([index, { add }]: Line<AddRow>, existing: Row | undefined, before: number): void {
    const cells = this.target.rowOf(add);
    const row = existing ?? { cells, before };
    this.landed.push(row);
    if (!existing) this.placed.push(row);
    else if (textOfRow(existing.cells) === textOfRow(cells)) return this.note(index, 'present', false);
    else {
      const conflict = { cells: this.clashes(existing.cells, cells), reason: problem(words.modKeyTaken) };
      if (!this.settle(index, { row: addedLabel(add, this.changes.key), ...conflict })) return;
      existing.cells = cells;
    }
    this.note(index, 'applied', false);
  }

  private edit(): TableEdit {
    const { columns, rows: olds, key } = this.target;
    const changed = ({ cells, source }: Row): number[] =>
      cells === olds[source ?? -1]
        ? []
        : [...columns.keys()].filter((at) => (cells[at] ?? '') !== (olds[source ?? -1]?.[at] ?? ''));
    const stays = ({ isRemoved, before }: Row): boolean => !isRemoved && before === undefined;
    return {
      cells: this.rows
        .filter(stays)
        .flatMap((row) =>
          changed(row).map((at) => ({ row: row.source!, column: columns[at], text: row.cells[at] })),
        ),
      // A row that is moved keeps its id, which a copy would not.
      insert: this.placed.map((row) => ({
        before: row.before!,
        copyOf: row.source,
        cells: Object.fromEntries(
          [...changed(row), ...key.filter((at) => row.cells[at])].map((at) => [
            columns[at],
            row.cells[at] ?? '',
          ]),
        ),
      })),
      remove: this.rows.filter((row) => !stays(row)).map(({ source }) => source!),
    };
  }

  private displaced(): MergedRows['displaced'] {
    const { count, lines } = this.changes;
    if (count === undefined || count === this.rows.length) return undefined;
    const added = this.placed.filter(({ source }) => source === undefined);
    const ranks = new Map(added.map((row, rank) => [row, rank]));
    // Only where rows are appended can it be told where each was meant to be.
    const firstMeant = count - lines.filter((change) => 'remove' in change).length;
    const firstNew = this.rows.filter(({ isRemoved }) => !isRemoved).length;
    const positions = (this.target.table.appendOnly ? this.landed : []).map((row, at) => [
      firstMeant + at,
      row.source ?? firstNew + ranks.get(row)!,
    ]);
    return { count: added.length, positions: Object.fromEntries(positions) };
  }
}

/** `original` is the table that the mod was made from, where that is at hand. It may be `target` itself. */
export const mergeRows = (...given: ConstructorParameters<typeof RowMerge>): MergedRows =>
  new RowMerge(...given).run();
