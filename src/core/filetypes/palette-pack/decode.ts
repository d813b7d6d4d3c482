import { Cursor } from '../../base/cursor';
import type { Palette } from '../../contracts/views/picture';
import { paletteOfBgr } from '../palette/decode';
import { PALETTE_BYTES } from '../shared/pixels/palette';

const gbk = new TextDecoder('gbk');

/** By the names of the charts that they were made from. */
export function readPalettePack(bytes: Uint8Array): Map<string, Palette> {
  const cursor = new Cursor(bytes);
  const palettes = new Map<string, Palette>();
  for (let left = cursor.u64(); left > 0; left--)
    palettes.set(gbk.decode(cursor.bytes(cursor.u8())), paletteOfBgr(cursor.bytes(PALETTE_BYTES)));
  return palettes;
}
