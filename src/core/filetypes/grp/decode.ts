import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Box, Frame, SpriteFrames } from '../../contracts/views/sprite';
import { spritePixelBudget } from '../shared/limits';
import { blankFrame, markZeroTransparent, paint } from '../shared/sprites/sprite';

interface Entry extends Box {
  offset: number;
}

const SKIP = 0x80;
const REPEAT = 0x40;
/** In an offset, this adds 256 to the width of an uncompressed frame. */
const WIDE = 0x80000000;

function readEntry(cursor: Cursor): Entry {
  const [x, y, width, height] = cursor.bytes(4);
  const offset = cursor.u32();
  return { x, y, width: offset >= WIDE ? width + 256 : width, height, offset: offset % WIDE };
}

/** No flag tells. Plain frames exactly fill the file, and do not start with a table of rows. */
function isUncompressed(bytes: Uint8Array, entries: Entry[]): boolean {
  const drawn = entries.filter(({ width, height }) => width * height > 0);
  const hasRowTable = ({ offset, height }: Entry): boolean =>
    (bytes[offset] | (bytes[offset + 1] << 8)) === 2 * height;
  if (drawn.every(hasRowTable)) return false;
  const starts = new Set([bytes.length, ...drawn.map(({ offset }) => offset)]);
  return drawn.every(({ offset, width, height }) => starts.has(offset + width * height));
}

function unpackRows(bytes: Uint8Array, offset: number, frame: Frame): void {
  const rowOffsets = new Cursor(bytes, offset);
  const runs = new Cursor(bytes);
  for (let at = 0; at < frame.indexes.length;) {
    const rowEnd = at + frame.width;
    runs.seek(offset + rowOffsets.u16());
    while (at < rowEnd) {
      const code = runs.u8();
      const length = Math.min(code & (code & SKIP ? 0x7f : 0x3f), rowEnd - at);
      if (length === 0) fail('damagedFrame', { format: 'GRP' });
      if (code < REPEAT) {
        paint(frame, at, runs.bytes(length));
      } else if (code < SKIP) {
        frame.indexes.fill(runs.u8(), at, at + length);
        frame.opaque.fill(1, at, at + length);
      }
      at += length;
    }
  }
}

export function decodeGrp(bytes: Uint8Array): SpriteFrames {
  const cursor = new Cursor(bytes);
  const frameCount = cursor.u16();
  cursor.skip(4);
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
  return { format: isPlain ? 'GRP uncompressed' : 'GRP', directions: [frames], lacksWidth: false };
}
