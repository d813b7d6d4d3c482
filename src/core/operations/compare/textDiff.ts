import { diffArrays, diffWordsWithSpace } from 'diff';
import { fail, type Problem } from '../../base/problems';
import { templateOf, type Language } from '../../base/wording';
import type { FileRequest, Locate, TaskContext } from '../../contracts/locate';
import type { SourceRef } from '../../contracts/sourceRef';
import type { Table } from '../../contracts/views/table';
import { fileTypeOf, kindOfExtension } from '../../filetypes/registry';
import { rowNamer } from '../../filetypes/shared/tables/links';
import { keyColumnsOf, storedColumnsOf } from '../../filetypes/shared/tables/schema';
import { decodeForEditing, detectEncoding } from '../../filetypes/shared/text/decode';
import { looksTabSeparated } from '../../filetypes/tsv/looksTabSeparated';
import { openRequest } from '../files/openRequest';
import { readAsset } from '../files/readAsset';
import { tableLines } from './tableLines';
import { words as compareWords } from './words';

export interface DiffLine {
  kind: 'added' | 'removed' | 'changed' | 'moved' | 'same' | 'gap';
  /** In the old text for a removed line, otherwise in the new one. */
  number?: number;
  /** Unchanged and changed stretches in turn. */
  parts: string[];
  /** Says what the parts are, where they are not a line of the file. */
  lead?: Problem;
  /** The cells of a whole column, a line each. */
  details?: string;
}

export interface TextDiff {
  lines: DiffLine[];
  omitted: number;
}

const CONTEXT_LINES = 2;
const MAX_SHOWN_LINES = 4000;
const MAX_EDITS = 10_000;
const MAX_WORD_EDITS = 60;

interface StoredCells {
  /** With the header first. */
  rows: string[][];
  key: number[];
  headings: string[];
}

/** Without the columns that only count the rows. */
function storedCells(table: Table, language: Language): StoredCells {
  const { header, rows, columns } = table;
  const isStored = (column: number): boolean => columns?.[column]?.countsFrom === undefined;
  const stored = storedColumnsOf(table);
  const headings = header.map((name, column) => {
    const label = columns?.[column]?.label;
    return label ? templateOf(label, language) : name;
  });
  return {
    headings: headings.filter((_, column) => isStored(column)),
    rows: [header, ...rows].map((cells) => cells.filter((_, column) => isStored(column))),
    key: keyColumnsOf(table).flatMap((column) => (isStored(column) ? stored.indexOf(column) : [])),
  };
}

/** Each with the id or number that the file knows it by. */
function rowNames(table: Table): string[] {
  const nameOf = rowNamer(table);
  const isCounted = table.columns?.[0]?.countsFrom !== undefined;
  return table.rows.map(([id], row) => {
    const name = nameOf(row);
    if (!name && isCounted) return `#${id}`;
    return name && id && name !== id ? `${name} (${id})` : name;
  });
}

/** The cells are set for a table. A binary table's text is its rows. */
async function readAsText(
  request: FileRequest & { type: string },
  locate: Locate,
  language: Language,
): Promise<Partial<StoredCells> & { text: string; names?: string[] }> {
  const { content, type, path, codePage } = request;
  const bytes = await readAsset(content);
  const binary = kindOfExtension(type, path) === 'table' && type !== 'txt';
  const decode = async (others: Locate): Promise<Table> =>
    (await openRequest(request, others)).decode('table');
  // Without the archives' other files, so that a change in one of those does not show as a change in this one.
  const supplied: Locate = async (wanted) => (await locate(wanted)).filter(({ isSupplied }) => isSupplied);
  const table = binary || (type === 'txt' && looksTabSeparated(bytes)) ? await decode(supplied) : undefined;
  // Rows that have only numbers may be named by another file.
  const named = table?.columns?.[0]?.countsFrom === undefined ? table : await decode(locate);
  const cells = table && { ...storedCells(table, language), names: rowNames(named!) };
  if (binary) return { ...cells, text: cells!.rows.map((row) => row.join('\t')).join('\n') };
  return { ...cells, text: decodeForEditing(bytes, await detectEncoding(bytes, codePage)) };
}

/** Marks the words in which a line differs from its counterpart. */
function markWords(removed: DiffLine, added: DiffLine): void {
  const words = diffWordsWithSpace(removed.parts[0], added.parts[0], { maxEditLength: MAX_WORD_EDITS });
  if (!words) return;
  for (const line of [removed, added]) {
    line.parts = [''];
    for (const word of words.filter((part) => !part[line === removed ? 'added' : 'removed'])) {
      if (word.added || word.removed) line.parts.push(word.value, '');
      else line.parts[line.parts.length - 1] += word.value;
    }
  }
}

function diffLines(before: string, after: string): DiffLine[] {
  const runs =
    diffArrays(before.split('\n'), after.split('\n'), { maxEditLength: MAX_EDITS }) ??
    fail(compareWords.diffTooLarge, { limit: MAX_EDITS });
  if (runs.every((run) => !run.added && !run.removed)) return [];

  const next = { before: 1, after: 1 };
  let previous: DiffLine[] = [];
  return runs.flatMap(({ added, removed, value }, index): DiffLine[] => {
    const kind = added ? 'added' : removed ? 'removed' : 'same';
    const first = removed ? next.before : next.after;
    const run = value.map((text, offset): DiffLine => ({ kind, number: first + offset, parts: [text] }));
    if (!added) next.before += run.length;
    if (!removed) next.after += run.length;
    if (added && runs[index - 1]?.removed)
      previous.slice(0, run.length).forEach((line, offset) => markWords(line, run[offset]));
    previous = run;
    const [head, tail] = [index === 0 ? 0 : CONTEXT_LINES, index === runs.length - 1 ? 0 : CONTEXT_LINES];
    if (kind !== 'same' || run.length <= head + tail) return run;
    return [...run.slice(0, head), { kind: 'gap', parts: [] }, ...run.slice(run.length - tail)];
  });
}

export async function diffContents(
  input: {
    before: SourceRef;
    after: FileRequest & { type: string };
    language?: Language;
  },
  { locate = async () => [] }: Partial<TaskContext> = {},
): Promise<TextDiff> {
  const [before, after] = await Promise.all(
    [{ ...input.after, content: input.before }, input.after].map((side) =>
      readAsText(side, locate, input.language ?? 'en'),
    ),
  );
  const format = after.rows && (await fileTypeOf(input.after.type, input.after.path)?.load?.())?.format;
  const cellChanges =
    before.rows && after.rows
      ? tableLines(before.rows, after.rows, after.key, format?.describeCell, after.names, after.headings)
      : [];
  // What changes no cell, such as a tab at the end of a row, shows as lines.
  const lines = cellChanges.length > 0 ? cellChanges : diffLines(before.text, after.text);
  return { lines: lines.slice(0, MAX_SHOWN_LINES), omitted: Math.max(0, lines.length - MAX_SHOWN_LINES) };
}
