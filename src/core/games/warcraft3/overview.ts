import { extensionOf } from '../../base/paths';
import type { Problem } from '../../base/problems';
import type { Resolve } from '../../contracts/fileType';
import type { Card } from '../../contracts/views/card';
import type { Picture } from '../../contracts/views/picture';
import { readCampaignDetails } from '../../filetypes/w3i/campaignDetails';
import type { Details } from '../../filetypes/w3i/detailsReader';
import { readMapDetails } from '../../filetypes/w3i/mapDetails';
import { ReferredStrings } from '../../filetypes/wts/references';
import { mapCard } from '../shared/mapCard';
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

export default async function overview(resolve: Resolve): Promise<Card | undefined> {
  const [file] = [...(await resolve('war3map.w3i')), ...(await resolve('war3campaign.w3f'))];
  if (!file) return undefined;
  const map = extensionOf(file.path) === 'w3i' ? readMapDetails(await file.read()) : undefined;
  const notes = map?.problem && map.players.length === 0 ? [map.problem] : [];
  const text = await textsOf(map ?? readCampaignDetails(await file.read()), file.path, resolve, notes);
  return mapCard({
    title: text('title'),
    author: text('author'),
    description: text('description'),
    suggestedPlayers: text('suggestedPlayers'),
    size: map?.size,
    players: map?.players.map((player, index) => ({ ...player, name: text(`player${index + 1}`) })),
    minimap: map && (await readMinimap(resolve, notes)),
    notes,
  });
}
