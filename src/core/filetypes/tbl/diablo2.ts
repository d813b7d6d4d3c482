import { concatBytes, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import { warned, type Finding } from '../../contracts/rules';
import type { Table, TableEdit, TableRules } from '../../contracts/views/table';
import { tableTextBudget } from '../shared/limits';
import { binaryRecord, u16, u32, u8 } from '../shared/records/record';
import { countingColumn, NO_ZEROS } from '../shared/tables/cellRules';
import { checkEdit, editRows } from '../shared/tables/editRows';
import { detectEncoding } from '../shared/text/encoding';
import { loadRewriter } from '../shared/text/rewrite';
import { words as tableWords } from '../shared/tables/words';
import { words } from './words';

/** After it come a slot number for each entry, the slots of the hash table, and each entry's key and text. */
const HEADER = binaryRecord(21, {
  crc: [0, u16],
  count: [2, u16],
  slotCount: [4, u32],
  version: [8, u8],
  stringsAt: [9, u32],
  longestProbe: [13, u32],
  size: [17, u32],
});

const SLOT = binaryRecord(17, {
  isUsed: [0, u8],
  index: [1, u16],
  home: [3, u32],
  keyAt: [7, u32],
  textAt: [11, u32],
  /** With its zero. */
  textSize: [15, u16],
});

const MAX_ENTRIES = 0xffff;
const GROWTH = 1.25;
const [KEY, TEXT] = [1, 2];

const RULES: TableRules = {
  header: ['#', 'Key', 'Text'],
  columns: [
    countingColumn(0),
    {
      label: tableWords.keyColumn,
      type: { kind: 'text', forbidden: [[/[^ -~]/, problem(words.keyNotAscii)]] },
    },
    {
      label: tableWords.textColumn,
      type: {
        kind: 'text',
        maxBytes: 0xfffe,
        isFormat: true,
        forbidden: [NO_ZEROS, [/[\ud800-\udfff]/, problem(words.beyondPlane)]],
      },
    },
  ],
  keyColumn: KEY,
  appendOnly: problem(words.numbered),
};

interface StringEntry {
  key: Uint8Array;
  text: Uint8Array;
  /** The slot that the file gave as its key's hash. */
  home?: number;
}

const slotsStart = (count: number): number => HEADER.size + 2 * count;

export function isDiablo2Tbl(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER.size) return false;
  const { count, slotCount, stringsAt } = HEADER.read(bytes, 0);
  return stringsAt === slotsStart(count) + SLOT.size * slotCount;
}

export function readEntries(bytes: Uint8Array): StringEntry[] {
  const spend = tableTextBudget(bytes.length);
  const stringAt = (offset: number): Uint8Array => {
    const text = new Cursor(bytes, offset).zeroTerminated();
    spend(text.length);
    return text;
  };
  const { count } = HEADER.read(bytes, 0);
  const slotNumbers = new Cursor(bytes, HEADER.size);
  return Array.from({ length: count }, () => {
    const { isUsed, home, keyAt, textAt } = SLOT.read(
      bytes,
      slotsStart(count) + SLOT.size * slotNumbers.u16(),
    );
    return isUsed
      ? { key: stringAt(keyAt), text: stringAt(textAt), home }
      : { key: new Uint8Array(), text: new Uint8Array() };
  });
}

/** Only a warning, since the game's code can still ask for such a text by its number. */
export const keylessTexts = (bytes: Uint8Array, path: string): Finding[] =>
  readEntries(bytes).flatMap(({ key, text }, row) =>
    key.length === 0 && text.length > 0
      ? { ...warned(problem(words.noKey)), at: { path, row, column: RULES.header![KEY] } }
      : [],
  );

function hashOf(key: Uint8Array): number {
  return key.reduce((hash, byte) => {
    const sum = (hash << 4) + byte;
    return (sum & 0x0fffffff) ^ ((sum >>> 28) << 4);
  }, 0);
}

/** CRC-16/CCITT-FALSE. */
function crcOf(bytes: Uint8Array): number {
  return bytes.reduce((crc, byte) => {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
    return crc;
  }, 0xffff);
}

function writeEntries(entries: StringEntry[], original: Uint8Array): Uint8Array {
  const old = HEADER.read(original, 0);
  const count = entries.length;
  if (count > MAX_ENTRIES) fail(words.tooManyStrings, { limit: MAX_ENTRIES });
  const slotCount = Math.min(
    count > old.slotCount ? Math.ceil(count * GROWTH) : old.slotCount,
    MAX_ENTRIES + 1,
  );
  const stringsAt = slotsStart(count) + SLOT.size * slotCount;
  const size = entries.reduce((sum, { key, text }) => sum + key.length + text.length + 2, stringsAt);
  const bytes = new Uint8Array(size);
  const isTaken = new Uint8Array(slotCount);
  let [keyAt, longestProbe] = [stringsAt, 0];
  entries.forEach(({ key, text, home: known }, index) => {
    const home =
      known !== undefined && known < slotCount && slotCount === old.slotCount
        ? known
        : hashOf(key) % slotCount;
    const free = isTaken.indexOf(0, home);
    const slot = free < 0 ? isTaken.indexOf(0) : free;
    isTaken[slot] = 1;
    longestProbe = Math.max(longestProbe, ((slot - home + slotCount) % slotCount) + 1);
    const textAt = keyAt + key.length + 1;
    viewOf(bytes).setUint16(HEADER.size + 2 * index, slot, true);
    SLOT.write(bytes, slotsStart(count) + SLOT.size * slot, {
      isUsed: 1,
      index,
      home,
      keyAt,
      textAt,
      textSize: text.length + 1,
    });
    bytes.set(key, keyAt);
    bytes.set(text, textAt);
    keyAt = textAt + text.length + 1;
  });
  HEADER.write(bytes, 0, {
    ...old,
    crc: crcOf(bytes.subarray(stringsAt)),
    count,
    slotCount,
    stringsAt,
    longestProbe,
    size,
  });
  return concatBytes([bytes, original.subarray(old.size > old.stringsAt ? old.size : original.length)]);
}

const encodingOf = (bytes: Uint8Array): Promise<Encoding> =>
  detectEncoding(bytes.subarray(HEADER.read(bytes, 0).stringsAt));

export async function decodeDiablo2Tbl(bytes: Uint8Array, chosen?: Encoding): Promise<Table> {
  const encoding = chosen ?? (await encodingOf(bytes));
  const rows = readEntries(bytes).map(({ key, text }, index) => [
    String(index),
    decodeText(key, encoding),
    decodeText(text, encoding),
  ]);
  return { ...RULES, format: 'Diablo II TBL', encoding, rows };
}

export async function editDiablo2Tbl(
  bytes: Uint8Array,
  edit: TableEdit,
  chosen?: Encoding,
): Promise<Uint8Array> {
  const { encode, rewrite } = await loadRewriter(chosen ?? (await encodingOf(bytes)));
  const entries = readEntries(bytes);
  const empty: StringEntry = { key: new Uint8Array(), text: new Uint8Array() };
  const edited = editRows(entries, checkEdit(RULES, entries.length, edit), (entry = empty, cells) => ({
    ...(cells.has(KEY) ? { key: encode(cells.get(KEY)!) } : entry),
    text: cells.has(TEXT) ? rewrite(entry.text, cells.get(TEXT)!) : entry.text,
  }));
  return writeEntries(edited, bytes);
}
