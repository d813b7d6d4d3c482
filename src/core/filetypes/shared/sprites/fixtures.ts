import { openSample } from '../../../../testing/files';

/** Indexes as text, with "." where nothing is drawn. */
export const rowsOf = ({ width, height, indexes, alpha }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (alpha[y * width + x] ? indexes[y * width + x] : '.')).join(' '),
  ).join(' / ');

/** No two indexes have one colour, and none is grey. */
export const colorOf = (index) => [index, 255 - index, (index * 7) % 256];
export const PALETTE = Uint8Array.from(Array.from({ length: 256 }, (_, index) => colorOf(index)).flat());
export const WITH_PALETTE = { files: { 'mine.pal': PALETTE }, supplied: ['mine.pal'] };

export const openSprite = async (bytes, path, options = WITH_PALETTE) =>
  (await openSample(bytes, path, options)).decode('sprite');

/** What the type makes of these pictures, and the sprite that this decodes to. */
export async function importInto(original, path, pictures, options = WITH_PALETTE) {
  const file = await openSample(original ?? new Uint8Array(), path, { ...options, type: path.slice(-3) });
  const converted = await (await file.format()).importFrom.sprite(pictures, original, file.context);
  const findings = await (await openSample(converted.bytes, path, options)).check(async () => original);
  return {
    ...converted,
    objections: findings.map(({ problem }) => problem),
    sprite: await openSprite(converted.bytes, path, options),
  };
}

export const pictureOfPixels = (width, pixels) => ({
  width,
  height: pixels.length / width,
  rgba: Uint8ClampedArray.from(pixels.flatMap((pixel) => (pixel.length === 3 ? [...pixel, 255] : pixel))),
});

export const pixelAt = ({ width, rgba }, x, y) => [
  ...rgba.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];
