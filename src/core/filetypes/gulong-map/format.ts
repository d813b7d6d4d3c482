import { problem, toLocalProblem } from '../../base/problems';
import { decoderFor, Mask } from '../../codecs';
import type { FileFormat } from '../../contracts/fileType';
import type { DecodedPicture, Picture } from '../../contracts/views/picture';
import { decodeDds } from '../dds/decode';
import { crop, paste } from '../shared/pixels/copyPixels';
import { makeOpaque } from '../shared/pixels/maskedPixels';
import { blankPicture } from '../shared/pixels/picture';
import { readMapFile, type MapFile } from './mapFile';
import { drawWalkGrid, WALK_GRID } from './walkGrid';
import { words } from './words';

async function drawBackground({ width, height, tileWidth, tileHeight, tiles }: MapFile): Promise<Picture> {
  const inflate = await decoderFor(Mask.zlib);
  // The game has this much room for a tile's file.
  const room = new Uint8Array(4 * tileWidth * tileHeight);
  const columns = Math.ceil(width / tileWidth);
  let scene: Picture | undefined;
  tiles.forEach((stream, index) => {
    const tile = crop(decodeDds(room.subarray(0, inflate(stream, room)), 0), 0, 0, tileWidth, tileHeight);
    scene ??= blankPicture(width, height);
    paste(scene, tile, (index % columns) * tileWidth, Math.floor(index / columns) * tileHeight);
  });
  makeOpaque(scene!);
  return scene!;
}

async function decodeMap(bytes: Uint8Array, hasOverlay = false): Promise<DecodedPicture> {
  const file = readMapFile(bytes);
  const scene = { ...(await drawBackground(file)), mipCount: 1, format: 'MAP', overlay: WALK_GRID };
  try {
    if (hasOverlay) drawWalkGrid(scene, file.readCells());
    return scene;
  } catch (error) {
    toLocalProblem(error);
    return { ...scene, warning: problem(words.gridDamaged) };
  }
}

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeMap(bytes, options.hasOverlay) },
};
