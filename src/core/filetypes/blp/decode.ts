import { concatBytes, hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, problem } from '../../base/problems';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { decodeDxt, dxtSize, type DxtKind } from '../shared/pixels/dxt';
import { BGRA, decodeMasked, makeOpaque } from '../shared/pixels/maskedPixels';
import { blankPicture, checkMipLevel, checkPicture, fullMipCount, mipSide } from '../shared/pixels/picture';
import { decodeJpegComponents } from './jpeg';

type Storage = 'JPEG' | 'paletted' | 'raw' | DxtKind;

type Mip = Omit<DecodedPicture, 'mipCount' | 'format'>;

interface Header {
  version: 1 | 2;
  storage: Storage;
  alphaBits: number;
  width: number;
  height: number;
  hasMips: boolean;
}

const MIP_SLOTS = 16;
const PALETTE_BYTES = 1024;
const DXT_BY_ALPHA_TYPE: Record<number, DxtKind> = { 1: 'DXT3', 7: 'DXT5' };

function readBlp1Header(cursor: Cursor): Header {
  const [content, alphaField, width, height] = [cursor.u32(), cursor.u32(), cursor.u32(), cursor.u32()];
  if (content > 1) fail('damagedAssetHeader', { format: 'BLP' });
  // Tools leave junk in this field. Bit 3 is what asks for an alpha channel.
  const alphaBits = alphaField & 8 ? 8 : content === 1 && [1, 4].includes(alphaField) ? alphaField : 0;
  const hasMips = cursor.skip(4).u32() !== 0;
  return { version: 1, storage: content ? 'paletted' : 'JPEG', alphaBits, width, height, hasMips };
}

function readBlp2Header(cursor: Cursor): Header {
  const content = cursor.u32();
  const [encoding, alphaBits, alphaType, mips] = cursor.bytes(4);
  const storages: Storage[] = ['JPEG', 'paletted', DXT_BY_ALPHA_TYPE[alphaType] ?? 'DXT1', 'raw', 'raw'];
  const storage = storages[content === 0 ? 0 : encoding];
  if (!storage || (storage === 'paletted' && ![0, 1, 4, 8].includes(alphaBits))) {
    fail('damagedAssetHeader', { format: 'BLP' });
  }
  if (encoding === 2 && alphaType === 11) fail('unsupportedVariant', { format: 'BLP', variant: 'BC5' });
  return { version: 2, storage, alphaBits, width: cursor.u32(), height: cursor.u32(), hasMips: mips !== 0 };
}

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
  if (image.planes.length < 3) fail('damagedAssetData', { format: 'BLP' });
  const picture = blankPicture(image.width, image.height);
  const { rgba } = picture;
  const [blue, green, red, alpha] = image.planes;
  for (let from = 0, to = 0; from < red.length; from++) {
    rgba[to++] = red[from];
    rgba[to++] = green[from];
    rgba[to++] = blue[from];
    rgba[to++] = alpha ? alpha[from] : 255;
  }
  return image.isWhole ? picture : { ...picture, warning: problem('pictureBreaksOff') };
}

/** `shared` is at what all levels have in common: the palette or the start of the JPEG. */
function decodeMip(header: Header, shared: Cursor, mip: Cursor, size: number, level: number): Mip {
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

export function decodeBlp(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  if (hasMagic(bytes, 'BLP0')) fail('blpLacksCompanion');
  if (!hasMagic(bytes, 'BLP1') && !hasMagic(bytes, 'BLP2')) fail('notThisFormat', { format: 'BLP' });
  const cursor = new Cursor(bytes, 4);
  const header = hasMagic(bytes, 'BLP1') ? readBlp1Header(cursor) : readBlp2Header(cursor);
  checkPicture(header.width, header.height);
  const offsets = Array.from({ length: MIP_SLOTS }, () => cursor.u32());
  const sizes = Array.from({ length: MIP_SLOTS }, () => cursor.u32());

  const most = header.hasMips ? fullMipCount(header.width, header.height) : 1;
  const isStored = (level: number): boolean =>
    offsets[level] > 0 && sizes[level] > 0 && offsets[level] + sizes[level] <= bytes.length;
  let mipCount = 1;
  while (mipCount < most && isStored(mipCount)) mipCount++;
  checkMipLevel(mipLevel, mipCount);

  const picture = decodeMip(header, cursor, new Cursor(bytes, offsets[mipLevel]), sizes[mipLevel], mipLevel);
  if (header.alphaBits === 0) makeOpaque(picture);
  const alpha = header.alphaBits > 0 && header.alphaBits <= 8 ? `, ${header.alphaBits}-bit alpha` : '';
  return { ...picture, mipCount, format: `BLP${header.version} ${header.storage}${alpha}` };
}
