import type { Problem } from '../../base/problems';
import type { Resolve } from '../../contracts/fileType';
import type { MapInfo } from '../../contracts/mapInfo';
import type { Picture } from '../../contracts/views/picture';
import { readCampaignDetails } from '../../filetypes/w3i/campaignDetails';
import type { Details } from '../../filetypes/w3i/detailsReader';
import { readMapDetails } from '../../filetypes/w3i/mapDetails';
import { ReferredStrings } from '../../filetypes/wts/references';
import { mapCardFrom } from '../shared/mapCard';
import { optionalPart } from '../shared/optionalPart';

const MINIMAPS = [
  'war3mapMap.blp',
  'war3mapMap.tga',
  'war3mapMap.dds',
  'war3mapPreview.tga',
  'war3mapPreview.dds',
  // The terrain stands in where there is no picture.
  'war3map.w3e',
];

function stripMarkup(text: string): string {
  const replacements: Record<string, string> = { '|n': '\n', '||': '|' };
  return text.replace(/\|(c[0-9a-f]{8}|[rn|])/gi, (code) => replacements[code.toLowerCase()] ?? '').trim();
}

/** Gives each text of the details by its key, as a player reads it. */
async function textsOf(
  { texts }: Details,
  path: string,
  resolve: Resolve,
  problems: Problem[],
): Promise<(key: string) => string> {
  const strings = await optionalPart(problems, () => ReferredStrings.of({ path, resolve }));
  return (wanted) => {
    const stored = texts.find(({ key }) => key === wanted)?.text ?? '';
    return stripMarkup(strings?.show(stored) ?? stored);
  };
}

async function readMinimap(resolve: Resolve, problems: Problem[]): Promise<Picture | undefined> {
  for (const name of MINIMAPS) {
    const picture = await optionalPart(problems, async () => (await resolve(name))[0]?.decode('picture'));
    if (picture) return picture;
  }
  return undefined;
}

async function readWarcraftMap(bytes: Uint8Array, resolve: Resolve): Promise<MapInfo> {
  const details = readMapDetails(bytes);
  const problems = details.problem && details.players.length === 0 ? [details.problem] : [];
  const text = await textsOf(details, 'war3map.w3i', resolve, problems);
  return {
    kind: 'warcraft3-map',
    title: text('title'),
    author: text('author'),
    description: text('description'),
    suggestedPlayers: text('suggestedPlayers'),
    size: details.size,
    players: details.players.map((player, index) => ({ ...player, name: text(`player${index + 1}`) })),
    minimap: await readMinimap(resolve, problems),
    problems,
  };
}

async function readWarcraftCampaign(bytes: Uint8Array, resolve: Resolve): Promise<MapInfo> {
  const problems: Problem[] = [];
  const text = await textsOf(readCampaignDetails(bytes), 'war3campaign.w3f', resolve, problems);
  return {
    kind: 'warcraft3-campaign',
    title: text('title'),
    author: text('author'),
    description: text('description'),
    suggestedPlayers: '',
    players: [],
    problems,
  };
}

export default mapCardFrom({ 'war3map.w3i': readWarcraftMap, 'war3campaign.w3f': readWarcraftCampaign });
