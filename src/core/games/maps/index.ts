import type { Encoding } from '../../base/text';
import { checkPreviewSize } from '../../filetypes/shared/limits';
import type { MapInfo, MapReader, ReadFile } from '../../contracts/mapInfo';

export type { MapInfo, MapPlayer, ReadFile } from '../../contracts/mapInfo';

const READERS: [name: string, load: () => Promise<MapReader>][] = [
  ['war3map.w3i', async () => (await import('../warcraft3/mapInfo')).readWarcraftMap],
  ['war3campaign.w3f', async () => (await import('../warcraft3/mapInfo')).readWarcraftCampaign],
  ['staredit\\scenario.chk', async () => (await import('../starcraft/mapInfo')).readStarCraftMap],
];

/** Undefined for an archive that is not a map. Without `encoding`, that of the map's text is detected. */
export async function readMapInfo(readFile: ReadFile, encoding?: Encoding): Promise<MapInfo | undefined> {
  for (const [name, load] of READERS) {
    const bytes = await readFile(name);
    if (!bytes) continue;
    checkPreviewSize(bytes.length);
    return (await load())(bytes, readFile, encoding);
  }
  return undefined;
}
