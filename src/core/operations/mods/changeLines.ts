import { localeTag } from '../../base/locales';
import type { Cells, Changes, ModEntry, RowChange, RowRef, TableChanges } from './mod';

/** One change inside a file, to be shown. */
export interface ChangeLine {
  kind: 'changed' | 'added' | 'removed' | 'moved';
  row: string;
  column?: string;
  was?: string;
  is?: string;
}

/** As a text's place names its file. */
export const labelOf = ({ path, locale }: Pick<ModEntry, 'path' | 'locale'>): string =>
  locale ? `${path}@${localeTag(locale)}` : path;

/** A heading can be "constructor". */
export const cellOf = (cells: Cells, name: string): string => (Object.hasOwn(cells, name) ? cells[name] : '');

export const rowLabel = (ref: RowRef): string =>
  (Array.isArray(ref) ? ref : [...ref.key, `#${ref.nth}`]).filter(Boolean).join(' ');

export const addedLabel = (cells: Cells, key: readonly string[]): string =>
  rowLabel(key.map((name) => cellOf(cells, name))) || (Object.values(cells)[0] ?? '');

export const summaryOf = (cells: Cells): string =>
  Object.entries(cells)
    .map(([name, text]) => `${name}=${text}`)
    .join(', ');

export function linesOfChange(change: RowChange, { key }: Pick<TableChanges, 'key'>): ChangeLine[] {
  if ('add' in change)
    return [{ kind: 'added', row: addedLabel(change.add, key), is: summaryOf(change.add) }];
  if ('move' in change) return [{ kind: 'moved', row: rowLabel(change.move) }];
  if ('remove' in change)
    return [{ kind: 'removed', row: rowLabel(change.remove), was: summaryOf(change.was) }];
  if ('set' in change)
    return [
      { kind: 'changed', row: rowLabel(change.set), column: change.column, was: change.was, is: change.is },
    ];
  const row = rowLabel(change.rewrite);
  return Object.entries(change.is).map(([column, is]) => ({
    kind: 'changed',
    row,
    column,
    was: cellOf(change.was, column),
    is,
  }));
}

/** A line without a `row` is about the whole file. */
export type Difference = { path: string } & (ChangeLine | { kind: 'added' | 'replaced' | 'deleted' });

export const TITLE_LABEL = '(title)';

/** All that a mod says, in its own order. */
export function* differencesIn({ title, entries }: Changes, prefix = ''): Generator<Difference> {
  if (title) yield { kind: 'changed', path: prefix + TITLE_LABEL, row: '', ...title };
  for (const entry of entries) {
    const { inner, texts, table } = entry;
    const path = prefix + labelOf(entry);
    if (entry.isDerived) continue;
    if (inner) yield* differencesIn(inner, `${path}/`);
    else if (!texts && !table)
      yield { path, kind: entry.isDeleted ? 'deleted' : entry.was ? 'replaced' : 'added' };
    for (const { at, was, is } of texts ?? []) yield { path, kind: 'changed', row: at, was, is };
    for (const change of table?.lines ?? [])
      for (const line of linesOfChange(change, table!)) yield { path, ...line };
  }
}

/** How many changes a mod makes inside files, and how many files it adds, replaces or deletes whole. */
export function tallyOf(changes: Changes): { lines: number; files: number } {
  const tally = { lines: 0, files: 0 };
  for (const difference of differencesIn(changes)) tally['row' in difference ? 'lines' : 'files']++;
  return tally;
}
