import type { Resolve } from '../../contracts/fileType';
import type { MapHeader } from '../../contracts/saveTypes';
import { readCampaignDetails } from '../../filetypes/w3i/campaignDetails';
import { readMapDetails } from '../../filetypes/w3i/mapDetails';
import { ReferredStrings } from '../../filetypes/wts/references';
import { optionalPart } from '../shared/optionalPart';

/** A map's header repeats what its details say. A campaign's has only a title. */
export default async function newMap(
  resolve: Resolve,
): Promise<{ header: MapHeader; fileName: string } | undefined> {
  const [[campaign], [map]] = [await resolve('war3campaign.w3f'), await resolve('war3map.w3i')];
  const file = campaign ?? map;
  if (!file) return undefined;
  const header = { title: '', flags: 1, players: 1 };
  await optionalPart([], async () => {
    const bytes = await file.read();
    const details = campaign ? undefined : readMapDetails(bytes);
    const stored = (details ?? readCampaignDetails(bytes)).texts[0].text;
    const players = details?.players.filter(({ controller }) => controller === 'human').length || 1;
    if (details) Object.assign(header, { flags: details.flags ?? 0, players });
    header.title = (await ReferredStrings.of({ path: file.path, resolve })).show(stored);
  });
  return { header, fileName: campaign ? 'Campaign.w3n' : 'Map.w3x' };
}
