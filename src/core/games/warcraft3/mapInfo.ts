import { Cursor } from '../../base/cursor';
import { decodeText, type Encoding } from '../../base/text';
import type { Problem } from '../../base/problems';
import { checkPreviewSize } from '../../filetypes/shared/limits';
import { decodePicture, type Picture, withCompanion } from '../../filetypes/shared/pixels';
import type { MapInfo, ReadFile } from '../../contracts/mapInfo';
import { optionalPart } from '../shared/optionalPart';
import { type ShowText, W3iReader } from '../../filetypes/w3i/reader';
import { parseTriggerStrings } from '../../filetypes/wts/parse';
import { mapCardFrom } from '../shared/mapCard';

const MINIMAPS = [
  'war3mapMap.blp',
  'war3mapMap.tga',
  'war3mapMap.dds',
  'war3mapPreview.tga',
  'war3mapPreview.dds',
];

/** The game reads a map's text as UTF-8, whatever the code page of its file names. */
const ENCODING: Encoding = 'utf-8';

function stripMarkup(text: string): string {
  const replacements: Record<string, string> = { '|n': '\n', '||': '|' };
  return text.replace(/\|(c[0-9a-f]{8}|[rn|])/gi, (code) => replacements[code.toLowerCase()] ?? '').trim();
}

async function loadStrings(readFile: ReadFile, name: string, problems: Problem[]): Promise<ShowText> {
  const strings = await optionalPart(problems, async () => {
    const bytes = (await readFile(name)) ?? new Uint8Array();
    checkPreviewSize(bytes.length);
    return parseTriggerStrings(decodeText(bytes, ENCODING));
  });
  return (stored) => {
    const text = decodeText(stored, ENCODING);
    const reference = /^TRIGSTR_(\d+)/.exec(text);
    return stripMarkup((reference && strings?.get(Number(reference[1]))) ?? text);
  };
}

async function readMinimap(readFile: ReadFile, problems: Problem[]): Promise<Picture | undefined> {
  for (const name of MINIMAPS) {
    const picture = await optionalPart(problems, async () => {
      const bytes = await readFile(name);
      return bytes && decodePicture(await withCompanion(bytes, name, readFile), name.slice(-3));
    });
    if (picture) return picture;
  }
  return undefined;
}

export async function readWarcraftMap(bytes: Uint8Array, readFile: ReadFile): Promise<MapInfo> {
  const problems: Problem[] = [];
  const reader = new W3iReader(bytes, await loadStrings(readFile, 'war3map.wts', problems));
  const texts = reader.texts();
  const size = await optionalPart(problems, () => reader.size());
  const players = (size && (await optionalPart(problems, () => reader.players()))) ?? [];
  return {
    kind: 'warcraft3-map',
    ...texts,
    size,
    players,
    minimap: await readMinimap(readFile, problems),
    problems,
  };
}

export async function readWarcraftCampaign(bytes: Uint8Array, readFile: ReadFile): Promise<MapInfo> {
  const problems: Problem[] = [];
  const show = await loadStrings(readFile, 'war3campaign.wts', problems);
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
