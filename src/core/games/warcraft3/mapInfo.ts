import { Cursor } from '../../base/cursor';
import type { Problem } from '../../base/problems';
import { decodeText, type Encoding } from '../../base/text';
import type { Resolve } from '../../contracts/fileType';
import type { MapInfo } from '../../contracts/mapInfo';
import type { Picture } from '../../contracts/views/picture';
import { W3iReader, type ShowText } from '../../filetypes/w3i/reader';
import { parseTriggerStrings } from '../../filetypes/wts/parse';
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

/** The game reads a map's text as UTF-8, whatever the code page of its file names. */
const ENCODING: Encoding = 'utf-8';

function stripMarkup(text: string): string {
  const replacements: Record<string, string> = { '|n': '\n', '||': '|' };
  return text.replace(/\|(c[0-9a-f]{8}|[rn|])/gi, (code) => replacements[code.toLowerCase()] ?? '').trim();
}

async function loadStrings(resolve: Resolve, name: string, problems: Problem[]): Promise<ShowText> {
  const strings = await optionalPart(problems, async () => {
    const bytes = (await (await resolve(name))[0]?.read()) ?? new Uint8Array();

    return parseTriggerStrings(decodeText(bytes, ENCODING));
  });
  return (stored) => {
    const text = decodeText(stored, ENCODING);
    const reference = /^TRIGSTR_(\d+)/.exec(text);
    return stripMarkup((reference && strings?.get(Number(reference[1]))) ?? text);
  };
}

async function readMinimap(resolve: Resolve, problems: Problem[]): Promise<Picture | undefined> {
  for (const name of MINIMAPS) {
    const picture = await optionalPart(problems, async () => (await resolve(name))[0]?.decode('picture'));
    if (picture) return picture;
  }
  return undefined;
}

export async function readWarcraftMap(bytes: Uint8Array, resolve: Resolve): Promise<MapInfo> {
  const problems: Problem[] = [];
  const reader = new W3iReader(bytes, await loadStrings(resolve, 'war3map.wts', problems));
  const texts = reader.texts();
  const size = await optionalPart(problems, () => reader.size());
  const players = (size && (await optionalPart(problems, () => reader.players()))) ?? [];
  return {
    kind: 'warcraft3-map',
    ...texts,
    size,
    players,
    minimap: await readMinimap(resolve, problems),
    problems,
  };
}

export async function readWarcraftCampaign(bytes: Uint8Array, resolve: Resolve): Promise<MapInfo> {
  const problems: Problem[] = [];
  const show = await loadStrings(resolve, 'war3campaign.wts', problems);
  const cursor = new Cursor(bytes, 12);
  // The second is the difficulty.
  const [title, , author, description] = Array.from({ length: 4 }, () => show(cursor.zeroTerminated()));
  return {
    kind: 'warcraft3-campaign',
    title,
    author,
    description,
    suggestedPlayers: '',
    players: [],
    problems,
  };
}

export default mapCardFrom({ 'war3map.w3i': readWarcraftMap, 'war3campaign.w3f': readWarcraftCampaign });
