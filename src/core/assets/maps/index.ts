import type { Encoding } from '../../io/text';
import { checkPreviewSize } from '../limits';
import type { MapInfo, MapReader, ReadFile } from './mapInfo';

export type { MapInfo, MapPlayer, ReadFile } from './mapInfo';

const READERS: [name: string, load: () => Promise<MapReader>][] = [
  ['war3map.w3i', async () => (await import('./warcraft')).readWarcraftMap],
  ['war3campaign.w3f', async () => (await import('./warcraft')).readWarcraftCampaign],
  ['staredit\\scenario.chk', async () => (await import('./starcraft')).readStarCraftMap],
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
