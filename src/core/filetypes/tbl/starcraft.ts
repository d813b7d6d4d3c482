import { concatBytes, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import { decodeText, isAscii, loadEncoding, type Encoding } from '../../base/text';
import type { Table, TableEdit, TableRules } from '../../contracts/views/table';
import { tableTextBudget } from '../shared/limits';
import { countingColumn } from '../shared/tables/cellRules';
import { checkEdit, editRows } from '../shared/tables/editRows';
import {
  readMixedStrings,
  showControls,
  storeControls,
  type MixedStrings,
} from '../shared/text/mixedStrings';
import { loadRewriter } from '../shared/text/rewrite';
import { words as filetypeWords } from '../words';
import { words as tableWords } from '../shared/tables/words';
import { words } from './words';

const MAX_OFFSET = 0xffff;
const TEXT = 1;

const RULES: TableRules = {
  header: ['#', 'Text'],
  columns: [
    { ...countingColumn(0), hint: words.countedFromOne },
    { label: tableWords.textColumn, hint: words.controls, type: { kind: 'text', isFormat: true } },
  ],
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
  const spend = tableTextBudget(bytes.length);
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

/** A thin space, which is not valid in code page 949. Remastered tries that before UTF-8. */
const UTF8_MARK = '\u2009';
const utf8 = new TextEncoder();

/** The game reads each part between zeros by itself. */
function toUtf8(text: string): Uint8Array {
  const marked = (part: string): string =>
    isAscii(part) || decodeText(utf8.encode(part), 'euc-kr').includes('\ufffd') ? part : part + UTF8_MARK;
  return utf8.encode(text.split('\0').map(marked).join('\0'));
}

const readText = (bytes: Uint8Array, mixed: MixedStrings): string =>
  mixed.read(bytes).replace(new RegExp(`${UTF8_MARK}(?=\\0|$)`, 'g'), '');

const hasLetters = (text: Uint8Array): boolean => text.some((byte) => byte >= 0x80);
const textsOf = (strings: StoredString[]): Uint8Array[] => strings.map(({ text }) => text);

/** The Western game reads Windows-1252, so that is what a file of ASCII alone gets, unless it turns Korean. */
function encodingOf(strings: StoredString[], { legacy }: MixedStrings, typed = ''): Encoding {
  if (legacy) return legacy;
  return textsOf(strings).some(hasLetters) ? 'utf-8' : /[가-힣]/.test(typed) ? 'euc-kr' : 'windows-1252';
}

export async function decodeStarCraftTbl(bytes: Uint8Array, chosen?: Encoding): Promise<Table> {
  const strings = readStrings(bytes);
  const mixed = await readMixedStrings(textsOf(strings), chosen);
  const rows = strings.map(({ text }, index) => [String(index), showControls(readText(text, mixed))]);
  const [encoding, notes] = [encodingOf(strings, mixed), [problem(words.otherEncoding)]];
  return { ...RULES, format: 'StarCraft TBL', encoding, holdsAnyText: true, rows, notes };
}

export async function editStarCraftTbl(
  bytes: Uint8Array,
  edit: TableEdit,
  chosen?: Encoding,
): Promise<Uint8Array> {
  const strings = readStrings(bytes);
  const mixed = await readMixedStrings(textsOf(strings), chosen);
  type Edited = StoredString & { typed?: string };
  const edited = editRows<Edited>(strings, checkEdit(RULES, strings.length, edit), (old, cells, added) => ({
    offset: added ? Infinity : old!.offset,
    text: old?.text ?? new Uint8Array(),
    typed: cells.has(TEXT) ? storeControls(cells.get(TEXT)!) : undefined,
    isChanged: true,
  }));
  const encoding = encodingOf(strings, mixed, edited.map(({ typed }) => typed).join(''));
  const [{ rewrite }, { findMissing }] = await Promise.all([loadRewriter(encoding), loadEncoding(encoding)]);
  function stored({ text, typed, ...rest }: Edited): Edited {
    if (typed === undefined) return { text, ...rest };
    const isUtf8 = encoding === 'utf-8' || (hasLetters(text) && mixed.encodingOf(text) === 'utf-8');
    // Bytes that could not be read are kept as they are.
    const fits = !isUtf8 && !findMissing(typed.replaceAll('\ufffd', ''));
    return { ...rest, typed, text: fits ? rewrite(text, typed) : toUtf8(typed) };
  }
  const written = edited.map(stored);
  // Nothing declares a code page, so a text that would be taken for another one goes into UTF-8 too.
  const reread = await readMixedStrings(textsOf(written), chosen);
  for (const each of written)
    if (each.typed !== undefined && readText(each.text, reread) !== each.typed)
      each.text = toUtf8(each.typed);
  return writeStrings(written);
}
