import { hasMagic, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DecodedPicture } from '../../contracts/views/picture';
import { decodeDxt, dxtSize, type DxtKind } from '../shared/pixels/dxt';
import { BGRA, decodeMasked, type PixelLayout } from '../shared/pixels/maskedPixels';
import { checkMipLevel, checkPicture, fullMipCount, mipSide } from '../shared/pixels/picture';

type Storage = DxtKind | PixelLayout;

const PIXEL_FORMAT_AT = 80;
const HEADER_BYTES = 128;
const DX10_HEADER_BYTES = 20;
const VOLUME = 0x200000;
const Flag = { alphaPixels: 1, alphaOnly: 2, fourCc: 4, rgb: 0x40, luminance: 0x20000 };

const BY_FOUR_CC: Record<string, DxtKind> = {
  DXT1: 'DXT1',
  DXT2: 'DXT3',
  DXT3: 'DXT3',
  DXT4: 'DXT5',
  DXT5: 'DXT5',
};
const RGBA: PixelLayout = { bytesPerPixel: 4, masks: [0xff, 0xff00, 0xff0000, 0xff000000] };
const BY_DXGI_FORMAT: [formats: number[], storage: Storage][] = [
  [[27, 28, 29], RGBA],
  [[70, 71, 72], 'DXT1'],
  [[73, 74, 75], 'DXT3'],
  [[76, 77, 78], 'DXT5'],
  [[87, 90, 91], BGRA],
];

const unsupported = (variant: string): never => fail('unsupportedVariant', { format: 'DDS', variant });

/** Leaves the cursor at the first level. */
function readStorage(cursor: Cursor): Storage {
  const flags = cursor.seek(PIXEL_FORMAT_AT).u32();
  const fourCc = toByteString(cursor.bytes(4));
  const [bits, red, green, blue, alpha] = Array.from({ length: 5 }, () => cursor.u32());
  cursor.seek(HEADER_BYTES);
  if (flags & Flag.fourCc) {
    if (fourCc !== 'DX10') return BY_FOUR_CC[fourCc] ?? unsupported(fourCc.replace(/[^ -~]/g, '?'));
    const format = new Cursor(cursor.bytes(DX10_HEADER_BYTES)).u32();
    return BY_DXGI_FORMAT.find(([formats]) => formats.includes(format))?.[1] ?? unsupported(`DXGI ${format}`);
  }
  if (!(flags & (Flag.rgb | Flag.luminance | Flag.alphaOnly))) unsupported(`0x${flags.toString(16)}`);
  if (![8, 16, 24, 32].includes(bits)) fail('damagedAssetHeader', { format: 'DDS' });
  const alphaMask = flags & (Flag.alphaPixels | Flag.alphaOnly) ? alpha : 0;
  return {
    bytesPerPixel: bits / 8,
    masks: flags & Flag.luminance ? [red, red, red, alphaMask] : [red, green, blue, alphaMask],
  };
}

/** Of a cube map, an array or a volume, this gives the first face, element or slice. */
export function decodeDds(bytes: Uint8Array, mipLevel: number): DecodedPicture {
  if (!hasMagic(bytes, 'DDS ')) fail('notThisFormat', { format: 'DDS' });
  const cursor = new Cursor(bytes, 12);
  const [fullHeight, fullWidth] = [cursor.u32(), cursor.u32()];
  checkPicture(fullWidth, fullHeight);
  const declaredMips = cursor.seek(28).u32();
  const isVolume = cursor.seek(112).u32() & VOLUME;
  const storage = readStorage(cursor);
  const sizeOf = (level: number): number => {
    const [width, height] = [mipSide(fullWidth, level), mipSide(fullHeight, level)];
    return typeof storage === 'string'
      ? dxtSize(storage, width, height)
      : width * height * storage.bytesPerPixel;
  };

  const most = isVolume ? 1 : Math.min(declaredMips, fullMipCount(fullWidth, fullHeight));
  const levels = [cursor.bytes(sizeOf(0))];
  while (levels.length < most && sizeOf(levels.length) <= cursor.remaining) {
    levels.push(cursor.bytes(sizeOf(levels.length)));
  }
  const mipCount = levels.length;
  checkMipLevel(mipLevel, mipCount);

  const [width, height] = [mipSide(fullWidth, mipLevel), mipSide(fullHeight, mipLevel)];
  if (typeof storage === 'string') {
    return { ...decodeDxt(levels[mipLevel], storage, width, height), mipCount, format: `DDS ${storage}` };
  }
  const format = `DDS ${storage.bytesPerPixel * 8}-bit`;
  return { ...decodeMasked(levels[mipLevel], storage, width, height), mipCount, format };
}
