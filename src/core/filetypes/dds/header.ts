import { toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DxtKind } from '../shared/pixels/dxt';
import { BGRA, type PixelLayout } from '../shared/pixels/maskedPixels';
import { words as filetypeWords } from '../words';

export type DdsStorage = DxtKind | PixelLayout;

export const At = {
  flags: 8,
  height: 12,
  width: 16,
  pitch: 20,
  mipCount: 28,
  pixelFormat: 76,
  caps: 108,
  caps2: 112,
};
export const HEADER_BYTES = 128;
const DX10_HEADER_BYTES = 20;
export const VOLUME = 0x200000;
const CUBE_MAP = 0x200;
const DX10_CUBE_MAP = 4;
export const Flag = { alphaPixels: 1, alphaOnly: 2, fourCc: 4, rgb: 0x40, luminance: 0x20000 };

const BY_FOUR_CC: Record<string, DxtKind> = {
  DXT1: 'DXT1',
  DXT2: 'DXT3',
  DXT3: 'DXT3',
  DXT4: 'DXT5',
  DXT5: 'DXT5',
  ATI2: 'BC5',
  BC5U: 'BC5',
};
const RGBA: PixelLayout = { bytesPerPixel: 4, masks: [0xff, 0xff00, 0xff0000, 0xff000000] };
const BY_DXGI_FORMAT: [formats: number[], storage: DdsStorage][] = [
  [[27, 28, 29], RGBA],
  [[70, 71, 72], 'DXT1'],
  [[73, 74, 75], 'DXT3'],
  [[76, 77, 78], 'DXT5'],
  [[82, 83], 'BC5'],
  [[87, 90, 91], BGRA],
];

const unsupported = (variant: string): never =>
  fail(filetypeWords.unsupportedVariant, { format: 'DDS', variant });

/** Leaves the cursor at the first level. */
export function readStorage(cursor: Cursor): DdsStorage {
  const flags = cursor.seek(At.pixelFormat + 4).u32();
  const fourCc = toByteString(cursor.bytes(4));
  const [bits, red, green, blue, alpha] = Array.from({ length: 5 }, () => cursor.u32());
  cursor.seek(HEADER_BYTES);
  if (flags & Flag.fourCc) {
    if (fourCc !== 'DX10') return BY_FOUR_CC[fourCc] ?? unsupported(fourCc.replace(/[^ -~]/g, '?'));
    const format = new Cursor(cursor.bytes(DX10_HEADER_BYTES)).u32();
    return BY_DXGI_FORMAT.find(([formats]) => formats.includes(format))?.[1] ?? unsupported(`DXGI ${format}`);
  }
  if (!(flags & (Flag.rgb | Flag.luminance | Flag.alphaOnly))) unsupported(`0x${flags.toString(16)}`);
  if (![8, 16, 24, 32].includes(bits)) fail(filetypeWords.damagedAssetHeader, { format: 'DDS' });
  const alphaMask = flags & (Flag.alphaPixels | Flag.alphaOnly) ? alpha : 0;
  return {
    bytesPerPixel: bits / 8,
    masks: flags & Flag.luminance ? [red, red, red, alphaMask] : [red, green, blue, alphaMask],
  };
}

/** Whether the file of this header is a cube map, an array or a volume. */
export function holdsSeveral(header: Uint8Array): boolean {
  const cursor = new Cursor(header, At.caps2);
  if (cursor.u32() & (CUBE_MAP | VOLUME)) return true;
  return (
    header.length > HEADER_BYTES &&
    ((cursor.seek(HEADER_BYTES + 8).u32() & DX10_CUBE_MAP) !== 0 || cursor.u32() > 1)
  );
}

export function ddsFormatName(storage: DdsStorage): string {
  return `DDS ${typeof storage === 'string' ? storage : `${storage.bytesPerPixel * 8}-bit`}`;
}
