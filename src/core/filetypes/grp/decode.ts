import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Box, IndexedFrame, SpriteFrames } from '../../contracts/views/sprite';
import { spritePixelBudget } from '../shared/limits';
import { readNext } from '../shared/records/record';
import { blankFrame, markZeroTransparent, paint } from '../shared/sprites/sprite';
import { FRAME_ENTRY, HEADER, LONGEST_RUN, LONGEST_SKIP, REPEAT, SKIP, UNCOMPRESSED, WIDE } from './records';
import { words as filetypeWords } from '../words';

interface FrameRecord extends Box {
  offset: number;
}

function readEntry(cursor: Cursor): FrameRecord {
  const { x, y, width, height, offset } = readNext(cursor, FRAME_ENTRY);
  return { x, y, width: offset >= WIDE ? width + 256 : width, height, offset: offset % WIDE };
}

/** No flag tells. Plain frames exactly fill the file, and do not start with a table of rows. */
function isUncompressed(bytes: Uint8Array, entries: FrameRecord[]): boolean {
  const drawn = entries.filter(({ width, height }) => width * height > 0);
  const hasRowTable = ({ offset, height }: FrameRecord): boolean =>
    (bytes[offset] | (bytes[offset + 1] << 8)) === 2 * height;
  if (drawn.every(hasRowTable)) return false;
  const starts = new Set([bytes.length, ...drawn.map(({ offset }) => offset)]);
  return drawn.every(({ offset, width, height }) => starts.has(offset + width * height));
}

function unpackRows(bytes: Uint8Array, offset: number, frame: IndexedFrame): void {
  const rowOffsets = new Cursor(bytes, offset);
  const runs = new Cursor(bytes);
  for (let at = 0; at < frame.indexes.length;) {
    const rowEnd = at + frame.width;
    runs.seek(offset + rowOffsets.u16());
    while (at < rowEnd) {
      const code = runs.u8();
      const length = Math.min(code & (code & SKIP ? LONGEST_SKIP : LONGEST_RUN), rowEnd - at);
      if (length === 0) fail(filetypeWords.damagedFrame, { format: 'GRP' });
      if (code < REPEAT) {
        paint(frame, at, runs.bytes(length));
      } else if (code < SKIP) {
        frame.indexes.fill(runs.u8(), at, at + length);
        frame.alpha.fill(255, at, at + length);
      }
      at += length;
    }
  }
}

export function decodeGrp(bytes: Uint8Array): SpriteFrames<IndexedFrame> {
  const cursor = new Cursor(bytes);
  const { frameCount } = readNext(cursor, HEADER);
  const entries = Array.from({ length: frameCount }, () => readEntry(cursor));
  const isPlain = isUncompressed(bytes, entries);
  const spend = spritePixelBudget();
  const frames = entries.map((entry) => {
    const frame = blankFrame(entry, spend);
    if (isPlain) {
      frame.indexes.set(cursor.seek(entry.offset).bytes(frame.indexes.length));
      markZeroTransparent(frame);
    } else {
      unpackRows(bytes, entry.offset, frame);
    }
    return frame;
  });
  return { format: isPlain ? UNCOMPRESSED : 'GRP', directions: [frames], lacksWidth: false };
}
