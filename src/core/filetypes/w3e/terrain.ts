import { hasMagic, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { words } from './words';
import { words as filetypeWords } from '../words';

/** The editor's largest map has 480. */
const MAX_TILES = 1024;
const MAX_IDS = 256;
const [ZERO_HEIGHT, ZERO_LAYER, WATER_DROP] = [8192, 2, 89.6];
export const TILE_UNITS = 128;

/** A corner between tiles. */
export interface TerrainPoint {
  /** Four letters, such as "Lgrs". */
  ground: string;
  height: number;
  /** Cliffs stand between points of different layers. */
  layer: number;
  /** Below 0 where the ground rises above the water. Absent where there is none. */
  depth?: number;
  isRamp: boolean;
  isBlighted: boolean;
  isOutside: boolean;
  /** In the margin around the playable area. */
  isMargin: boolean;
}

export interface Terrain {
  version: number;
  /** In points, one more than tiles. */
  width: number;
  height: number;
  /** Of the south-west corner, in the world's units. */
  west: number;
  south: number;
  /** In rows from the south. */
  points: TerrainPoint[];
}

export function readTerrain(bytes: Uint8Array): Terrain {
  const format = 'W3E';
  if (!hasMagic(bytes, 'W3E!')) fail(filetypeWords.notThisFormat, { format });
  const cursor = new Cursor(bytes, 4);
  const version = cursor.u32();
  if (version !== 11 && version !== 12)
    fail(filetypeWords.unsupportedVariant, { format, variant: `v${version}` });
  const readIds = (): string[] => {
    const length = cursor.u32();
    if (length > MAX_IDS) fail(filetypeWords.damagedAssetHeader, { format });
    return Array.from({ length }, () => toByteString(cursor.bytes(4)));
  };
  cursor.skip(5);
  const [grounds] = [readIds(), readIds()];
  const [width, height] = [cursor.u32(), cursor.u32()];
  if (width < 2 || height < 2) fail(filetypeWords.damagedAssetHeader, { format });
  if (Math.max(width, height) - 1 > MAX_TILES)
    fail(words.tooLarge, { width: width - 1, height: height - 1, limit: MAX_TILES });

  const idBits = version === 11 ? 4 : 6;
  const [west, south] = [cursor.f32(), cursor.f32()];
  const stored = new Cursor(cursor.bytes(width * height * (version === 11 ? 7 : 8)));
  const points = Array.from({ length: width * height }, (): TerrainPoint => {
    const [ground, water] = [stored.u16(), stored.u16()];
    const packed = version === 11 ? stored.u8() : stored.u16();
    const layer = stored.skip(1).u8() & 0xf;
    const flags = packed >> idBits;
    const groundHeight = (ground - ZERO_HEIGHT) / 4 + (layer - ZERO_LAYER) * TILE_UNITS;
    return {
      ground: grounds[packed & ((1 << idBits) - 1)] ?? '',
      height: groundHeight,
      layer,
      depth: flags & 4 ? ((water & 0x3fff) - ZERO_HEIGHT) / 4 - WATER_DROP - groundHeight : undefined,
      isRamp: Boolean(flags & 1),
      isBlighted: Boolean(flags & 2),
      isOutside: Boolean(water & 0x4000 || flags & 8),
      isMargin: Boolean(water & 0x4000),
    };
  });
  return { version, width, height, west, south, points };
}
