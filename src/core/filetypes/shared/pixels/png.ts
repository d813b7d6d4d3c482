import { concatBytes, fromByteString, hasMagic, toByteString, viewOf } from '../../../base/bytes';
import { loadDigests } from '../../../base/digests';
import { fail } from '../../../base/problems';
import type { Picture } from '../../../contracts/views/picture';
import { words as filetypeWords } from '../../words';

export const PNG_MAGIC = '\x89PNG\r\n\x1a\n';

interface Chunk {
  name: string;
  data: Uint8Array;
  /** The bytes that the checksum covers. */
  checked: Uint8Array;
  checksum: number;
}

export function* pngChunks(png: Uint8Array): Generator<Chunk> {
  const view = viewOf(png);
  for (let at = PNG_MAGIC.length; at + 12 <= png.length && !hasMagic(png, 'IEND', at + 4);) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > png.length) fail(filetypeWords.pictureBreaksOff);
    const checked = png.subarray(at + 4, end);
    const name = toByteString(checked.subarray(0, 4));
    yield { name, data: checked.subarray(4), checked, checksum: view.getUint32(end) };
    at = end + 4;
  }
}

export async function encodePng({ width, height, rgba }: Picture, comment?: string): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({
    width,
    height,
    data: rgba,
    channels: 4,
    depth: 8,
    text: comment ? { Comment: comment } : undefined,
  });
}

function bigEndian(...values: number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  values.forEach((value, index) => viewOf(bytes).setUint32(4 * index, value));
  return bytes;
}

/** An APNG that loops. It is the frames' own PNG data, numbered. */
export async function encodeApng(frames: (Picture & { milliseconds: number })[]): Promise<Uint8Array> {
  const { crc32 } = await loadDigests();
  const parts: Uint8Array[] = [fromByteString(PNG_MAGIC)];
  function put(name: string, ...fields: Uint8Array[]): void {
    const checked = concatBytes([fromByteString(name), ...fields]);
    parts.push(bigEndian(checked.length - 4), checked, bigEndian(crc32(checked)));
  }
  let sequence = 0;
  for (const [index, frame] of frames.entries()) {
    const [header, ...pixels] = pngChunks(await encodePng(frame));
    if (index === 0) {
      put('IHDR', header.data);
      put('acTL', bigEndian(frames.length, 0));
    }
    // A 16-bit count of thousandths of a second. The two zeros make the frame replace all of the last.
    const delay = (Math.min(Math.round(frame.milliseconds), 0xffff) << 16) | 1000;
    put('fcTL', bigEndian(sequence++, frame.width, frame.height, 0, 0, delay), Uint8Array.of(0, 0));
    for (const { data } of pixels)
      if (index === 0) put('IDAT', data);
      else put('fdAT', bigEndian(sequence++), data);
  }
  put('IEND');
  return concatBytes(parts);
}
