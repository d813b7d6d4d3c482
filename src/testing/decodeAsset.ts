import { extensionOf } from '../core/base/paths';
import { cardOf } from '../core/games/fixtures';
import { assetFixture, decodeEveryView } from './files';

const MAP_FILES = {
  w3i: (bytes) => ({ 'war3map.w3i': bytes }),
  wts: (bytes) => ({ 'war3map.w3i': assetFixture('classic.w3i'), 'war3map.wts': bytes }),
  w3f: (bytes) => ({ 'war3campaign.w3f': bytes }),
  chk: (bytes) => ({ 'staredit\\scenario.chk': bytes }),
};

/** Runs everything that a preview of this file would. */
export async function decodeAsset(bytes, path) {
  const mapFiles = MAP_FILES[extensionOf(path)]?.(bytes);
  await decodeEveryView(bytes, path);
  if (mapFiles) await cardOf(mapFiles);
}
