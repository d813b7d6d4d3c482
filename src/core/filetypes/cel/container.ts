import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { checkFrameCount, MAX_PREVIEW_BYTES } from '../shared/limits';
import { words as filetypeWords } from '../words';

const MOST_GROUPS = 64;

/** A list is a count, then each frame's offset and that of the end, all from the list's own start. */
function readList(bytes: Uint8Array, start: number, format: string): Uint8Array[] {
  const cursor = new Cursor(bytes, start);
  const frameCount = cursor.u32();
  checkFrameCount(frameCount);
  const offsets = Array.from({ length: frameCount + 1 }, () => start + cursor.u32());
  return offsets.slice(1).map((end, index) => {
    if (end < offsets[index] || offsets[index] < start + 8 + 4 * frameCount)
      fail(filetypeWords.damagedAssetHeader, { format });
    return cursor.seek(offsets[index]).bytes(end - offsets[index]);
  });
}

/** No flag tells a count of frames from the offset of a first group, but a lone list ends with the file. */
function isGrouped(bytes: Uint8Array): boolean {
  const cursor = new Cursor(bytes);
  const first = cursor.u32();
  if (first === 0 || first % 4 !== 0 || first > 4 * MOST_GROUPS) return false;
  const listEnd = 8 + 4 * first;
  if (cursor.u32() !== listEnd) return true;
  return listEnd > bytes.length || cursor.seek(listEnd - 4).u32() !== bytes.length;
}

/** The frames of a CEL or CL2 file, by direction. */
export function readGroups(bytes: Uint8Array, format: string): Uint8Array[][] {
  if (!isGrouped(bytes)) return [readList(bytes, 0, format)];
  const cursor = new Cursor(bytes);
  let [frameCount, frameBytes] = [0, 0];
  return Array.from({ length: new Cursor(bytes).u32() / 4 }, () => {
    const frames = readList(bytes, cursor.u32(), format);
    checkFrameCount((frameCount += frames.length));
    for (const frame of frames) frameBytes += frame.length;
    if (frameBytes > MAX_PREVIEW_BYTES) fail(filetypeWords.damagedAssetHeader, { format });
    return frames;
  });
}
