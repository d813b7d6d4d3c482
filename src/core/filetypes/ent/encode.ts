import { concatBytes } from '../../base/bytes';
import { deflate } from '../../codecs/zlib/deflate';
import type { Frame } from '../../contracts/views/sprite';
import { encodeMasked } from '../shared/pixels/maskedPixels';
import { bytesOf, u32 } from '../shared/records/record';
import { isEmpty } from './decode';
import { RECORD, type EntFile, type EntPicture, type PixelType } from './entFile';

function pixelBytes(frame: Frame, { layout }: PixelType): Uint8Array {
  if ('rgba' in frame) return encodeMasked(frame, layout!);
  const { indexes, alpha } = frame;
  return new Uint8Array(2 * indexes.length).map((_, at) => (at % 2 ? alpha : indexes)[at >> 1]);
}

/** The file with some of its pictures replaced. Every other stream and field stays as it is. */
export function encodeEnt(
  file: EntFile,
  replacementOf: (picture: EntPicture) => Frame | undefined,
): Uint8Array {
  const streams: Uint8Array[] = [];
  let poolSize = 0;
  function append(stream: Uint8Array): { start: number; end: number } {
    streams.push(stream);
    return { start: poolSize, end: (poolSize += stream.length) };
  }

  const kept = new Map<string, ReturnType<typeof append>>();
  function store(picture: EntPicture): EntPicture {
    const frame = replacementOf(picture);
    if (frame) {
      const { x, y, width, height } = frame;
      const pixels = pixelBytes(frame, file.pixelType);
      return { x, y, width, height, size: pixels.length, ...append(deflate(pixels)) };
    }
    if (isEmpty(picture)) return picture;
    const key = `${picture.start}-${picture.end}`;
    if (!kept.has(key)) kept.set(key, append(file.pool.subarray(picture.start, picture.end)));
    return { ...picture, ...kept.get(key) };
  }

  const head = file.head.slice();
  for (const { offset, picture, shadow } of file.actions.flatMap(({ records }) => records))
    RECORD.write(head, offset, { picture: store(picture), shadow: store(shadow) });
  return concatBytes([head, bytesOf(u32, poolSize), ...streams, file.tail]);
}
