import { concatBytes } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import type { FileContext } from '../../contracts/fileType';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { decodeDxt, dxtSize } from '../shared/pixels/dxt';
import { BGRA, decodeMasked, makeOpaque } from '../shared/pixels/maskedPixels';
import { blankPicture, checkMipLevel, checkPicture, fullMipCount, mipSide } from '../shared/pixels/picture';
import { blpFormatName, type BlpHeader, MIP_SLOTS, PALETTE_BYTES, readBlpHeader } from './header';
import { decodeJpegComponents } from './jpeg';
import { words as filetypeWords } from '../words';
import { words } from './words';

type Mip = Omit<DecodedPicture, 'mipCount' | 'format'>;

function decodePaletted(
  palette: Uint8Array,
  mip: Cursor,
  alphaBits: number,
  width: number,
  height: number,
): Picture {
  const indexes = mip.bytes(width * height);
  const alphas = mip.bytes(Math.ceil((indexes.length * alphaBits) / 8));
  const picture = blankPicture(width, height);
  const { rgba } = picture;
  const fullAlpha = (1 << alphaBits) - 1;
  for (let pixel = 0; pixel < indexes.length; pixel++) {
    const color = indexes[pixel] * 4;
    const bit = pixel * alphaBits;
    rgba[pixel * 4] = palette[color + 2];
    rgba[pixel * 4 + 1] = palette[color + 1];
    rgba[pixel * 4 + 2] = palette[color];
    rgba[pixel * 4 + 3] = alphaBits
      ? (((alphas[bit >>> 3] >> (bit & 7)) & fullAlpha) * 255) / fullAlpha
      : 255;
  }
  return picture;
}

/** The components are blue, green, red and alpha as they stand, with no colour transform. */
function decodeJpeg(jpeg: Uint8Array, width: number, height: number): Mip {
  // Some tools write a JPEG larger than its mip level.
  const image = decodeJpegComponents(jpeg, { width, height });
  if (image.planes.length < 3) fail(filetypeWords.damagedAssetData, { format: 'BLP' });
  const picture = blankPicture(image.width, image.height);
  const { rgba } = picture;
  const [blue, green, red, alpha] = image.planes;
  for (let from = 0, to = 0; from < red.length; from++) {
    rgba[to++] = red[from];
    rgba[to++] = green[from];
    rgba[to++] = blue[from];
    rgba[to++] = alpha ? alpha[from] : 255;
  }
  return image.isWhole ? picture : { ...picture, warning: problem(filetypeWords.pictureBreaksOff) };
}

/** `shared` is at what all levels have in common: the palette or the start of the JPEG. */
function decodeMip(header: BlpHeader, shared: Cursor, mip: Cursor, size: number, level: number): Mip {
  const { storage, alphaBits } = header;
  const [width, height] = [mipSide(header.width, level), mipSide(header.height, level)];
  if (storage === 'paletted')
    return decodePaletted(shared.bytes(PALETTE_BYTES), mip, alphaBits, width, height);
  if (storage === 'raw') return decodeMasked(mip.bytes(width * height * 4), BGRA, width, height);
  if (storage === 'JPEG') {
    const rest = mip.data.subarray(mip.position, mip.position + size);
    return decodeJpeg(concatBytes([shared.bytes(shared.u32()), rest]), width, height);
  }
  const needed = dxtSize(storage, width, height);
  // Blizzard's converter counts pixels and not blocks, so levels thinner than a block come short.
  const stored = Math.min(width, height) < 4 ? Math.min(size, needed) : needed;
  return decodeDxt(concatBytes([mip.bytes(stored), new Uint8Array(needed - stored)]), storage, width, height);
}

/** Gives a cursor at the level's first byte, and its size. */
type LevelReader = () => Promise<[mip: Cursor, size: number]>;

function levelsWithin(cursor: Cursor, most: number): LevelReader[] {
  const offsets = Array.from({ length: MIP_SLOTS }, () => cursor.u32());
  const sizes = Array.from({ length: MIP_SLOTS }, () => cursor.u32());
  const isStored = (level: number): boolean =>
    offsets[level] > 0 && sizes[level] > 0 && offsets[level] + sizes[level] <= cursor.data.length;
  let count = 1;
  while (count < most && isStored(count)) count++;
  return offsets
    .slice(0, count)
    .map((offset, level) => async () => [new Cursor(cursor.data, offset), sizes[level]]);
}

/** The Warcraft III beta's BLP0 keeps its levels in X.b00, X.b01 and so on. */
async function levelsBeside({ path, resolve }: FileContext, most: number): Promise<LevelReader[]> {
  const levels: LevelReader[] = [];
  while (levels.length < most) {
    const [file] = await resolve(path.replace(/(\.blp)?$/i, `.b${String(levels.length).padStart(2, '0')}`));
    if (!file) break;
    levels.push(() => file.read().then((bytes) => [new Cursor(bytes), bytes.length]));
  }
  return levels.length > 0 ? levels : fail(words.blpLacksCompanion);
}

export async function decodeBlp(bytes: Uint8Array, context: FileContext): Promise<DecodedPicture> {
  const { mipLevel = 0, hasHiddenAlpha } = context.options;
  const cursor = new Cursor(bytes);
  const header = readBlpHeader(cursor);
  checkPicture(header.width, header.height);
  const most = header.hasMips ? fullMipCount(header.width, header.height) : 1;
  const levels = header.version === 0 ? await levelsBeside(context, most) : levelsWithin(cursor, most);
  checkMipLevel(mipLevel, levels.length);

  const picture = decodeMip(header, cursor, ...(await levels[mipLevel]()), mipLevel);
  if (header.alphaBits === 0 && !(hasHiddenAlpha && header.storage === 'JPEG')) makeOpaque(picture);
  return { ...picture, mipCount: levels.length, format: blpFormatName(header) };
}
