import { kindOfExtension } from '../core/filetypes/fileTypes';
import { readMapInfo } from '../core/games/fixtures';
import { decodePalette } from '../core/filetypes/palette/decode';
import { decodePicture } from '../core/filetypes/shared/pixels';
import { prepareSound } from '../core/filetypes/wav/decode';
import { decodeSprite, renderSheet } from '../core/filetypes/shared/sprites';
import { decodeTable } from '../core/filetypes/shared/tables';
import { assetFixture } from './assetFixtures';

const MAP_FILES = {
  w3i: (bytes) => ({ 'war3map.w3i': bytes }),
  wts: (bytes) => ({ 'war3map.w3i': assetFixture('classic.w3i'), 'war3map.wts': bytes }),
  w3f: (bytes) => ({ 'war3campaign.w3f': bytes }),
  chk: (bytes) => ({ 'staredit\\scenario.chk': bytes }),
};

/** Runs everything that a preview of this file would. */
export async function decodeAsset(bytes, extension) {
  if (extension in MAP_FILES) return readMapInfo(async (name) => MAP_FILES[extension](bytes)[name]);
  switch (kindOfExtension(extension)) {
    case 'picture': {
      const picture = await decodePicture(bytes, extension);
      for (let level = 1; level < picture.mipCount; level++) await decodePicture(bytes, extension, level);
      return picture;
    }
    case 'sprite':
      return renderSheet(await decodeSprite(bytes, extension));
    case 'palette':
      return decodePalette(bytes, extension);
    case 'sound':
      return prepareSound(bytes, extension);
    default:
      return decodeTable(bytes, extension);
  }
}
