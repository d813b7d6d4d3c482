import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Table } from '../../contracts/views/table';
import { tableTextBudget } from '../shared/limits';
import { detectEncoding } from '../shared/text/encoding';

const DIABLO_HEADER_BYTES = 21;
const DIABLO_SLOT_BYTES = 17;

/** Where the strings start, if this is Diablo II's kind: a header, slot numbers, then a hash table. */
function diabloStringsStart(bytes: Uint8Array): number | undefined {
  if (bytes.length < DIABLO_HEADER_BYTES) return undefined;
  const cursor = new Cursor(bytes, 2);
  const start = DIABLO_HEADER_BYTES + 2 * cursor.u16() + DIABLO_SLOT_BYTES * cursor.u32();
  return cursor.skip(1).u32() === start ? start : undefined;
}

function readDiabloRows(bytes: Uint8Array, encoding: Encoding): string[][] {
  const spend = tableTextBudget();
  const textAt = (offset: number): string => {
    const text = new Cursor(bytes, offset).zeroTerminated();
    spend(text.length);
    return decodeText(text, encoding);
  };
  const slotNumbers = new Cursor(bytes, 2);
  const rowCount = slotNumbers.u16();
  const slotsStart = DIABLO_HEADER_BYTES + 2 * rowCount;
  slotNumbers.seek(DIABLO_HEADER_BYTES);
  return Array.from({ length: rowCount }, (_, index) => {
    const slot = new Cursor(bytes, slotsStart + DIABLO_SLOT_BYTES * slotNumbers.u16());
    const isUsed = slot.u8() !== 0;
    return isUsed ? [String(index), textAt(slot.skip(6).u32()), textAt(slot.u32())] : [String(index), '', ''];
  });
}

/** Colours, hot keys and the zeros between a name's parts, written as modding tools write them. */
function showControls(text: string): string {
  return text.replace(/[^\n -\uffff]/g, (control) => `<${control.charCodeAt(0)}>`);
}

function readStarCraftRows(bytes: Uint8Array, encoding: Encoding): string[][] {
  const cursor = new Cursor(bytes);
  const offsets = Array.from({ length: cursor.u16() }, () => cursor.u16());
  if (offsets.some((offset) => offset < cursor.position || offset > bytes.length)) {
    fail('damagedAssetHeader', { format: 'TBL' });
  }
  // A string may hold zeros, so it runs to the start of the next.
  const starts = [...new Set(offsets)].sort((a, b) => a - b);
  const nextStarts = new Map(starts.map((start, index) => [start, starts[index + 1] ?? bytes.length]));
  const spend = tableTextBudget();
  return offsets.map((offset, index) => {
    const end = bytes.indexOf(0, (nextStarts.get(offset) ?? 0) - 1);
    const text = bytes.subarray(offset, end < 0 ? undefined : end);
    spend(text.length);
    return [String(index), showControls(decodeText(text, encoding))];
  });
}

/** Diablo II and StarCraft both call their string tables `.tbl`. */
export async function decodeTbl(bytes: Uint8Array, given?: Encoding): Promise<Table> {
  const diabloStart = diabloStringsStart(bytes);
  const encoding =
    given ?? (await detectEncoding(bytes.subarray(diabloStart ?? 2 + 2 * new Cursor(bytes).u16())));
  const table =
    diabloStart === undefined
      ? { format: 'StarCraft TBL', header: ['#', 'Text'], rows: readStarCraftRows(bytes, encoding) }
      : { format: 'Diablo II TBL', header: ['#', 'Key', 'Text'], rows: readDiabloRows(bytes, encoding) };
  return { ...table, encoding, readOnly: problem('noDecoder', { extension: 'tbl' }) };
}
