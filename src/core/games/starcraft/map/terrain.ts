import { Cursor } from '../../../base/cursor';
import { fail } from '../../../base/problems';
import type { RelatedFile, Resolve } from '../../../contracts/fileType';
import type { Picture } from '../../../contracts/views/picture';
import { MOST_TILES, overlaid, type Scenario } from '../../../filetypes/chk/sections';
import { blankPicture } from '../../../filetypes/shared/pixels/picture';
import { u16, u32 } from '../../../filetypes/shared/records/record';
import { words } from './words';

/**
 * In the order of their numbers, by the names of their files. Each has the runs of its tile groups that are
 * blocked, or low, middle or high ground. They were measured from the flags of Remastered's tilesets.
 */
const TILE_CLASSES = {
  badlands: `b2 l2 h2 b2 l2 h2 b2 h2 l2 h2 b2 l8 b158 l48 h48 b28 l48 b88 l48 b532 h8 b1 h5 b191 h23 b37
    l3 b55 h3 b102 l26 b45 l12 b440`,
  platform: `b4 m4 h4 m2 l2 m2 l2 h2 m48 h48 m96 b862 h15 b47 m15 b54 m2 b133 l8 b696`,
  install: `b2 l4 m2 b2 m2 b2 l2 b176 l48 m48 l48 b688 m1 b240`,
  ashworld: `b2 l2 b2 h2 b2 l2 h2 b2 l2 b174 l48 h48 l40 h40 b16 l48 b603 l9 b19 l3 b14 l6 b53 h9 b19 h3
    b15 h5 b40 l3 b185`,
  jungle: `b2 l2 m2 b2 l2 b2 m2 b2 m4 b2 h4 b154 l56 m40 b300 l48 b492 m23 b84 l26 b45 l12 b107 l3 b76
    m3 b551`,
  desert: `b2 l2 m2 b2 l2 b2 m2 b2 m4 b2 h4 l2 b152 l56 m40 b300 l48 b536 l3 b54 m1 b16 m2 b11 m1 b798`,
  ice: `b2 l2 m2 b2 l2 b4 l2 m6 b2 h2 l2 b152 l56 m40 b300 l48 b506 l3 b14 l2 b144 l7 b3 l7 b60 l5
    b32 l2 b4 l2 b624`,
  twilight: `b2 l2 m2 b2 l2 b2 l2 b2 m4 b2 l2 h2 l2 b152 l56 m40 b300 l48 b583 l3 b837`,
};

export type TilesetName = keyof typeof TILE_CLASSES;
export const TILESETS = Object.keys(TILE_CLASSES) as TilesetName[];

const CLASS_COLORS: Record<string, number[]> = {
  b: [34, 44, 56],
  l: [104, 112, 92],
  m: [146, 148, 116],
  h: [194, 188, 150],
};

export interface Ground {
  tileset: TilesetName;
  width: number;
  height: number;
  /** From the top row. The top 12 bits are the group, and the rest its variant. */
  tiles: Uint16Array;
}

export function readGround({ sections }: Scenario): Ground {
  const sides = new Cursor(sections['DIM ']?.at(-1)!.data ?? fail(words.sectionMissing, { name: 'DIM' }));
  const [width, height] = [sides.u16(), sides.u16()];
  if (width * height === 0 || width * height > MOST_TILES) fail(words.oddMapSize, { width, height });

  const tiles = new Uint16Array(width * height);
  new Uint8Array(tiles.buffer).set(overlaid(sections.MTXM ?? []).subarray(0, tiles.byteLength));
  return { tileset: TILESETS[(sections['ERA ']?.at(-1)!.data[0] ?? 0) & 7], width, height, tiles };
}

/** A pixel for each tile, in colours of our own. */
export function drawPlan({ tileset, width, height, tiles }: Ground): Picture {
  const classes = TILE_CLASSES[tileset].replace(/(\D)(\d+)\s*/g, (_, kind: string, run) => kind.repeat(run));
  const picture = blankPicture(width, height);
  tiles.forEach((tile, at) => picture.rgba.set([...CLASS_COLORS[classes[tile >> 4] ?? 'b'], 255], at * 4));
  return picture;
}

export interface Tileset {
  groups: Uint8Array;
  tiles: Uint8Array;
  /** Of one number in `tiles`: Remastered has widened them. */
  numberBytes: 2 | 4;
  pieces: Uint8Array;
  palette: Uint8Array;
}

/** Undefined unless the open archives have all of it. */
export async function findTileset(name: TilesetName, resolve: Resolve): Promise<Tileset | undefined> {
  const find = async (extension: string): Promise<RelatedFile | undefined> =>
    (await resolve(`tileset/${name}.${extension}`))[0];
  const groups = await find('cv5');
  if (!groups) return undefined;

  const [wide, narrow, pieces, palette] = await Promise.all(['vx4ex', 'vx4', 'vr4', 'wpe'].map(find));
  const tiles = wide ?? narrow;
  if (!tiles || !pieces || !palette) return undefined;
  return {
    groups: await groups.read(),
    tiles: await tiles.read(),
    numberBytes: wide ? 4 : 2,
    pieces: await pieces.read(),
    palette: await palette.read(),
  };
}

const [GROUP_BYTES, GROUP_TILES_AT, PIECES_ACROSS, PIECE_PIXELS] = [52, 20, 4, 64];

/** A pixel for each piece of 8 × 8, in its mean colour. A tile that the set lacks is black. */
export function drawTiles(ground: Ground, { groups, tiles, numberBytes, pieces, palette }: Tileset): Picture {
  const numberAt = (bytes: Uint8Array, at: number, size: number): number =>
    at + size <= bytes.length ? (size === 2 ? u16 : u32).read(bytes, at) : Infinity;

  const colors = new Map<number, number[]>();
  function colorOf(piece: number): number[] {
    if (!colors.has(piece)) {
      const indexes = pieces.subarray(piece * PIECE_PIXELS, (piece + 1) * PIECE_PIXELS);
      const mean = (channel: number): number =>
        indexes.reduce((sum, index) => sum + palette[index * 4 + channel], 0) / PIECE_PIXELS;
      colors.set(piece, [mean(0), mean(1), mean(2), 255]);
    }
    return colors.get(piece)!;
  }

  const picture = blankPicture(ground.width * PIECES_ACROSS, ground.height * PIECES_ACROSS);
  ground.tiles.forEach((id, at) => {
    const tile = numberAt(groups, (id >> 4) * GROUP_BYTES + GROUP_TILES_AT + (id & 15) * 2, 2);
    const [left, top] = [(at % ground.width) * PIECES_ACROSS, Math.floor(at / ground.width) * PIECES_ACROSS];
    for (let part = 0; part < PIECES_ACROSS ** 2; part++) {
      // The lowest bit mirrors the piece, which leaves its mean as it is.
      const piece = Math.floor(
        numberAt(tiles, (tile * PIECES_ACROSS ** 2 + part) * numberBytes, numberBytes) / 2,
      );
      const [x, y] = [left + (part % PIECES_ACROSS), top + Math.floor(part / PIECES_ACROSS)];
      picture.rgba.set(colorOf(piece), (y * picture.width + x) * 4);
    }
  });
  return picture;
}
