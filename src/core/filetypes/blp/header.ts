import { hasMagic } from '../../base/bytes';
import type { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { DxtKind } from '../shared/pixels/dxt';
import { words as filetypeWords } from '../words';

export type BlpStorage = 'JPEG' | 'paletted' | 'raw' | DxtKind;

export interface BlpVariant {
  version: 0 | 1 | 2;
  storage: BlpStorage;
  alphaBits: number;
}

export interface BlpHeader extends BlpVariant {
  width: number;
  height: number;
  hasMips: boolean;
}

export const MIP_SLOTS = 16;
export const PALETTE_BYTES = 1024;
const DXT_BY_ALPHA_TYPE: Record<number, DxtKind> = { 1: 'DXT3', 7: 'DXT5', 11: 'BC5' };

function readEarlyHeader(cursor: Cursor, version: 0 | 1): BlpHeader {
  const [content, alphaField, width, height] = [cursor.u32(), cursor.u32(), cursor.u32(), cursor.u32()];
  // Tools leave junk in both fields. The game takes any other content for JPEG, whose alpha bit 3 asks for.
  const isPaletted = content === 1;
  const alphaBits = isPaletted ? ([1, 4, 8].includes(alphaField) ? alphaField : 0) : alphaField & 8;
  const hasMips = cursor.skip(4).u32() !== 0;
  return { version, storage: isPaletted ? 'paletted' : 'JPEG', alphaBits, width, height, hasMips };
}

function readBlp2Header(cursor: Cursor): BlpHeader {
  const content = cursor.u32();
  const [encoding, alphaBits, alphaType, mips] = cursor.bytes(4);
  const storages: BlpStorage[] = ['JPEG', 'paletted', DXT_BY_ALPHA_TYPE[alphaType] ?? 'DXT1', 'raw', 'raw'];
  const storage = storages[content === 0 ? 0 : encoding];
  if (!storage || (storage === 'paletted' && ![0, 1, 4, 8].includes(alphaBits))) {
    fail(filetypeWords.damagedAssetHeader, { format: 'BLP' });
  }
  return { version: 2, storage, alphaBits, width: cursor.u32(), height: cursor.u32(), hasMips: mips !== 0 };
}

/** Leaves the cursor at the table of levels, which a BLP0 lacks. */
export function readBlpHeader(cursor: Cursor): BlpHeader {
  const version = ([0, 1, 2] as const).find((each) => hasMagic(cursor.data, `BLP${each}`));
  if (version === undefined) fail(filetypeWords.notThisFormat, { format: 'BLP' });
  return version === 2 ? readBlp2Header(cursor.seek(4)) : readEarlyHeader(cursor.seek(4), version);
}

export function blpFormatName({ version, storage, alphaBits }: BlpVariant): string {
  return `BLP${version} ${storage}${alphaBits > 0 && alphaBits <= 8 ? `, ${alphaBits}-bit alpha` : ''}`;
}
