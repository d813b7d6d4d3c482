import { concatBytes, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Table, TableEdit, TableRules } from '../../contracts/views/table';
import { tableTextBudget } from '../shared/limits';
import { countingColumn } from '../shared/tables/cellRules';
import { checkEdit, editRows } from '../shared/tables/editRows';
import { readMixedStrings, showControls, storeControls } from '../shared/text/mixedStrings';
import { loadRewriter } from '../shared/text/rewrite';
import { words } from './words';
import { words as filetypeWords } from '../words';

const MAX_OFFSET = 0xffff;
const TEXT = 1;

const RULES: TableRules = {
  header: ['#', 'Text'],
  columns: [{ ...countingColumn(0), hint: words.countedFromOne }, { hint: words.controls }],
  appendOnly: problem(words.numbered),
};

interface StoredString {
  /** Infinity for a new one. */
  offset: number;
  /** Without its last zero. */
  text: Uint8Array;
  isChanged?: boolean;
}

/** A count, an offset for each string, then the strings. */
function readStrings(bytes: Uint8Array): StoredString[] {
  const cursor = new Cursor(bytes);
  const offsets = Array.from({ length: cursor.u16() }, () => cursor.u16());
  if (offsets.some((offset) => offset < cursor.position || offset > bytes.length))
    fail(filetypeWords.damagedAssetHeader, { format: 'TBL' });
  // A string may hold zeros, so it runs to the start of the next.
  const starts = [...new Set(offsets)].sort((a, b) => a - b);
  const nextStarts = new Map(starts.map((start, index) => [start, starts[index + 1] ?? bytes.length]));
  const spend = tableTextBudget();
  return offsets.map((offset) => {
    const end = bytes.indexOf(0, nextStarts.get(offset)! - 1);
    const text = bytes.subarray(offset, end < 0 ? undefined : end);
    spend(text.length);
    return { offset, text };
  });
}

/** Keeps the strings' order in the file, and what unchanged ones share: all their bytes, or an ending. */
function writeStrings(strings: StoredString[]): Uint8Array {
  const order = [...strings.keys()].sort((a, b) => strings[a].offset - strings[b].offset || 0);
  const offsets: number[] = [];
  const parts: Uint8Array[] = [];
  let at = 2 + 2 * strings.length;
  order.forEach((index, place) => {
    const { offset, text, isChanged } = strings[index];
    const next = strings[order[place + 1]] as StoredString | undefined;
    const runsIntoNext = next && !isChanged && !next.isChanged && next.offset <= offset + text.length;
    const part = runsIntoNext
      ? text.subarray(0, next.offset - offset)
      : concatBytes([text, Uint8Array.of(0)]);
    offsets[index] = at;
    parts.push(part);
    at += part.length;
  });
  const excess = (offsets[order.at(-1)!] ?? 0) - MAX_OFFSET;
  if (excess > 0) fail(words.full, { count: excess });
  const table = new Uint8Array(2 + 2 * strings.length);
  [strings.length, ...offsets].forEach((value, index) => viewOf(table).setUint16(2 * index, value, true));
  return concatBytes([table, ...parts]);
}

/** The Western game reads Windows-1252, so that is what a file of ASCII alone gets. */
async function encodingOf(strings: StoredString[]): Promise<Encoding> {
  const texts = strings.map(({ text }) => text);
  const { legacy } = await readMixedStrings(texts);
  return legacy ?? (texts.some((text) => text.some((byte) => byte >= 0x80)) ? 'utf-8' : 'windows-1252');
}

export async function decodeStarCraftTbl(bytes: Uint8Array, chosen?: Encoding): Promise<Table> {
  const strings = readStrings(bytes);
  const encoding = chosen ?? (await encodingOf(strings));
  const rows = strings.map(({ text }, index) => [String(index), showControls(decodeText(text, encoding))]);
  return { ...RULES, format: 'StarCraft TBL', encoding, rows };
}

export async function editStarCraftTbl(
  bytes: Uint8Array,
  edit: TableEdit,
  chosen?: Encoding,
): Promise<Uint8Array> {
  const strings = readStrings(bytes);
  const { rewrite } = await loadRewriter(chosen ?? (await encodingOf(strings)));
  const edited = editRows(strings, checkEdit(RULES, strings.length, edit), (old, cells, added) => {
    const text = old?.text ?? new Uint8Array();
    return {
      offset: added ? Infinity : old!.offset,
      text: cells.has(TEXT) ? rewrite(text, storeControls(cells.get(TEXT)!)) : text,
      isChanged: true,
    };
  });
  return writeStrings(edited);
}
