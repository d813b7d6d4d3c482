import { concatBytes } from '../../base/bytes';
import type { Encoding } from '../../base/text';
import type { TableEdit } from '../../contracts/views/table';
import { checkEdit, editRows, type RowCells } from '../shared/tables/editRows';
import { loadRewriter } from '../shared/text/rewrite';
import { FIELD, readSlk, type SlkRecord } from './records';

/** A row after the edit. `y` is where it stood, unless it is new. */
interface EditedRow {
  y?: number;
  cells: RowCells;
}

const FIRST_ROW_Y = 2;
const UNQUOTED = /^(-?(0|[1-9]\d*)(\.\d+)?(E[+-]?\d+)?|TRUE|FALSE)$/;

/** `value` undefined drops the field. A field that the record lacks is put first. */
function withField(text: string, name: string, value?: string | number): string {
  const field = value === undefined ? '' : `;${name}${value}`;
  const found = [...text.matchAll(FIELD)].find(([whole]) => whole[1] === name);
  const at = found?.index ?? (name === 'Y' ? /^.(;X\d+)?/.exec(text)![0].length : 1);
  return text.slice(0, at) + field + text.slice(at + (found?.[0].length ?? 0));
}

const stored = (text: string): string => (UNQUOTED.test(text) ? text : `"${text.replaceAll(';', ';;')}"`);

/** A formula would overrule the new value. A number that was stored as text stays text. */
function withValue(record: SlkRecord, value: string): SlkRecord {
  const staysQuoted = record.text.includes(';K"') && UNQUOTED.test(record.value!);
  const text = withField(withField(record.text, 'E'), 'S');
  return { ...record, value, text: withField(text, 'K', staysQuoted ? `"${value}"` : stored(value)) };
}

/** The records that stay, with their new places and values, and those to add in row order. */
function changeRecords(
  records: SlkRecord[],
  rows: EditedRow[],
  oldCount: number,
): [kept: SlkRecord[], added: SlkRecord[]] {
  const indexByY = new Map(rows.map(({ y }, index) => [y, index]));
  const written = new Set<string>();
  const kept = records.flatMap((record): SlkRecord | [] => {
    if (!record.place || !(record.place.y >= FIRST_ROW_Y)) return record;
    const { x, y } = record.place;
    // Formats may lie below the last value.
    if (y >= FIRST_ROW_Y + oldCount) return { ...record, place: { x, y: y + rows.length - oldCount } };
    const index = indexByY.get(y);
    if (index === undefined) return [];
    const moved = { ...record, place: { x, y: FIRST_ROW_Y + index } };
    const value = record.value === undefined ? undefined : rows[index].cells.get(x - 1);
    if (value === undefined) return moved;
    written.add(`${index} ${x - 1}`);
    return value === record.value ? moved : value === '' ? [] : withValue(moved, value);
  });
  const cell = (index: number, column: number, value: string): SlkRecord => ({
    text: `C;K${stored(value)}`,
    place: { x: column + 1, y: FIRST_ROW_Y + index },
    value,
  });
  const added = rows.flatMap(({ cells }, index) =>
    [...cells]
      .filter(([column, value]) => value !== '' && !written.has(`${index} ${column}`))
      .sort(([a], [b]) => a - b)
      .map(([column, value]) => cell(index, column, value)),
  );
  // Empty cells are left out, but a last row without any would be no row.
  const isInLastRow = ({ place, value }: SlkRecord): boolean =>
    value !== undefined && place!.y === FIRST_ROW_Y + rows.length - 1;
  if (rows.length > 0 && !kept.some(isInLastRow) && !added.some(isInLastRow))
    added.push(cell(rows.length - 1, 0, ''));
  return [kept, added];
}

/** Each new record goes before the first value that comes after it, or else before the end mark. */
function merge(kept: SlkRecord[], added: SlkRecord[]): SlkRecord[] {
  const endMark = kept.findIndex(({ text }) => text === 'E');
  const end = endMark >= 0 ? endMark : kept.at(-1)!.text === '' ? kept.length - 1 : kept.length;
  const merged: SlkRecord[] = [];
  let next = 0;
  for (const record of kept.slice(0, end)) {
    const { x = 0, y = 0 } = record.value === undefined ? {} : record.place!;
    while (next < added.length && (added[next].place!.y - y || added[next].place!.x - x) < 0)
      merged.push(added[next++]);
    merged.push(record);
  }
  return merged.concat(added.slice(next), kept.slice(end));
}

/** States a coordinate wherever the record would otherwise get the wrong one, from itself or from the one before. */
function restate(records: SlkRecord[]): SlkRecord[] {
  let last = { x: 1, y: 1 };
  return records.map((record) => {
    const { place, line } = record;
    if (!place) return record;
    let { text } = record;
    const stated = new Map([...text.matchAll(FIELD)].map(([, , name, value]) => [name, Number(value)]));
    if (!line || (stated.get('X') ?? last.x) !== place.x) text = withField(text, 'X', place.x);
    if (!line || (stated.get('Y') ?? last.y) !== place.y) text = withField(text, 'Y', place.y);
    last = place;
    return { ...record, text };
  });
}

/** The `B` record has the number of rows, and again in its `D` field, counted from 0. */
function withBounds(record: SlkRecord, growth: number): SlkRecord {
  if (!record.text.startsWith('B;') || growth === 0) return record;
  const grown = (_: string, lead: string, count: string): string =>
    lead + Math.max(0, Number(count) + growth);
  return { ...record, text: record.text.replace(/(;Y|;D\d+ \d+ )(\d+)/g, grown) };
}

export async function editSlk(bytes: Uint8Array, encoding: Encoding, edit: TableEdit): Promise<Uint8Array> {
  const { records, rules, rows } = readSlk(bytes, encoding);
  const edited = editRows<EditedRow>(
    rows.map((_, index) => ({ y: FIRST_ROW_Y + index, cells: new Map() })),
    checkEdit(rules, rows.length, edit),
    (row, cells, added) =>
      added
        ? { cells: new Map([...(rows[added.copyOf ?? -1] ?? []).entries(), ...cells]) }
        : { ...row, cells },
  );
  const result = restate(merge(...changeRecords(records, edited, rows.length)));

  const { encode, rewrite } = await loadRewriter(encoding);
  const oldTexts = new Map(records.map(({ line, text }) => [line, text]));
  const usualEnding = records[0].line!.ending || '\r\n';
  const endings = new Map(['\r\n', '\n', '\r', ''].map((ending) => [ending, encode(ending)]));
  const parts = result.flatMap((record, index) => {
    const { line, text } = withBounds(record, edited.length - rows.length);
    const old = line ? bytes.subarray(line.start, line.end) : new Uint8Array();
    const ending = line?.ending || (index < result.length - 1 ? usualEnding : '');
    return [text === oldTexts.get(line) ? old : rewrite(old, text), endings.get(ending)!];
  });
  return concatBytes([bytes.subarray(0, records[0].line!.start), ...parts]);
}
