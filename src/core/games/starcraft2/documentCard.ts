import { hasMagic, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail, ReliquaryError } from '../../base/problems';
import { decodeText } from '../../base/text';
import type { Language } from '../../base/wording';
import type { Overview, OverviewSource } from '../../contracts/game';
import type { CardSection, CardText, ColoredText, MarkLayer, Phrase } from '../../contracts/views/card';
import type { Picture } from '../../contracts/views/picture';
import { crop } from '../../filetypes/shared/pixels/copyPixels';
import { words as filetypeWords } from '../../filetypes/words';
import {
  checkCardItems,
  colored,
  mapCard,
  markLayers,
  cardPart,
  partReader,
  raceOfCode,
  type MapPlayer,
} from '../shared/mapCard';
import { cardLabels, words } from '../shared/words';

const LOCALES: Record<Language, string[]> = {
  en: ['enUS', 'enGB'],
  'zh-Hans': ['zhCN', 'zhTW', 'enUS'],
  'zh-Hant': ['zhTW', 'zhCN', 'enUS'],
};
const CONTROLLERS = [undefined, 'human', 'computer', 'neutral', 'hostile'] as const;
const [MOST_PLAYERS, LONGEST_GAP] = [16, 40];

/** Reads `DocumentHeader`: by key, each text in the language, or else in the first that it has. */
function readDocumentTexts(bytes: Uint8Array, language: Language): Map<string, string> {
  if (!hasMagic(bytes, 'H2CS')) fail(filetypeWords.notThisFormat, { format: 'DocumentHeader' });
  const cursor = new Cursor(bytes, 44);
  for (let dependencies = cursor.u32(); dependencies > 0; dependencies--) cursor.zeroTerminated();

  const text = (): string => decodeText(cursor.bytes(cursor.u16()), 'utf-8');
  const found = [];
  for (let left = cursor.u32(); left > 0; left--) {
    const [key, locale, value] = [text(), toByteString(cursor.bytes(4).toReversed()), text()];
    const rank = LOCALES[language].indexOf(locale);
    if (value !== '')
      checkCardItems(found.push({ key, value, rank: rank < 0 ? LOCALES[language].length : rank }));
  }
  // Of equal keys the last stays, so the best must come last.
  return new Map(
    found
      .sort((a, b) => a.rank - b.rank)
      .reverse()
      .map(({ key, value }) => [key, value]),
  );
}

/** `<c val="RRGGBB">` starts a colour and `<n/>` is a line end. The other tags set styles and pictures. */
function inColors(text = ''): CardText {
  const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
  const runs: ColoredText['runs'] = [{ text: '' }];
  for (const [index, part] of text.split(/(<\/?[a-z]+(?: [^<>]*)?\/?>)/i).entries()) {
    const color = /^<c val="#?(?:[\da-f]{2})?([\da-f]{6})"/i.exec(part)?.[1];
    if (index % 2 === 0)
      runs.at(-1)!.text += part.replace(/&(lt|gt|amp|quot|apos);/g, (_, name: string) => entities[name]);
    else if (color || part === '</c>') runs.push({ text: '', color: color && `#${color.toLowerCase()}` });
    else if (/^<\/?n ?\/?>$/.test(part)) runs.at(-1)!.text += '\n';
  }
  return colored(runs);
}

interface MapInfo {
  size: { width: number; height: number };
  tileset: string;
  /** What the camera can reach, in cells from the south-west. */
  camera: { left: number; bottom: number; width: number; height: number };
  /** The rest of the file. */
  rest: Cursor;
}

function readMapInfo(bytes: Uint8Array): MapInfo {
  if (!hasMagic(bytes, 'IpaM')) fail(filetypeWords.notThisFormat, { format: 'MapInfo' });
  const cursor = new Cursor(bytes, 4);
  const version = cursor.u32();
  const size = { width: cursor.skip(version >= 24 ? 8 : 0).u32(), height: cursor.u32() };
  for (let preview = 0; preview < 2; preview++) if (cursor.u32() === 2) cursor.zeroTerminated();
  for (const since of [31, 38]) if (version >= since) cursor.zeroTerminated();
  cursor.skip(version >= 31 ? 8 : 4).zeroTerminated(); // fog
  const tileset = decodeText(cursor.zeroTerminated(), 'utf-8');
  const [left, bottom, right, top] = [cursor.u32(), cursor.u32(), cursor.u32(), cursor.u32()];
  if (left >= right || bottom >= top || right > size.width || top > size.height)
    fail(filetypeWords.damagedAssetHeader, { format: 'MapInfo' });
  return { size, tileset, camera: { left, bottom, width: right - left, height: top - bottom }, rest: cursor };
}

/** Undefined unless what lies there can be the list. */
function playersAt(cursor: Cursor): MapPlayer[] | undefined {
  const players: MapPlayer[] = [];
  const count = cursor.u32();
  if (count < 1 || count > MOST_PLAYERS) return undefined;
  for (let left = count, last = -1; left > 0; left--) {
    const [slot, control] = [cursor.u8(), cursor.u32()];
    if (slot <= last || slot >= MOST_PLAYERS || control >= CONTROLLERS.length) return undefined;
    last = slot;
    const race = raceOfCode(toByteString(cursor.skip(4).zeroTerminated()));
    cursor.skip(12).zeroTerminated(); // decal
    if (CONTROLLERS[control]) players.push({ slot, controller: CONTROLLERS[control], race });
  }
  return players;
}

/** Each version has put more fields before the list, so it is sought. Those fields can pass for a short list. */
function readPlayers({ rest }: MapInfo): MapPlayer[] {
  rest.skip(8).zeroTerminated(); // loading screen
  const start = rest.skip(rest.u16() + 32).position;
  let longest: MapPlayer[] = [];
  for (let gap = 0; gap < LONGEST_GAP; gap++) {
    try {
      const players = playersAt(rest.seek(start + gap));
      if (players && players.length > longest.length) longest = players;
    } catch (error) {
      if (!(error instanceof ReliquaryError)) throw error;
    }
  }
  return longest.length > 0 ? longest : fail(filetypeWords.damagedAssetData, { format: 'MapInfo' });
}

type Objects = Record<'startLocations' | 'mineralFields' | 'geysers', [x: number, y: number][]> &
  Record<'units' | 'doodads', number>;

/** `Objects` is XML, with an element for each thing that was placed. */
function readObjects(bytes: Uint8Array): Objects {
  const objects: Objects = { startLocations: [], mineralFields: [], geysers: [], units: 0, doodads: 0 };
  const xml = decodeText(bytes, 'utf-8');
  if (!/<\/PlacedObjects>|<PlacedObjects[^<>]*\/>/.test(xml))
    fail(filetypeWords.damagedAssetData, { format: 'Objects' });
  for (const [element, name] of xml.matchAll(/<Object(Unit|Doodad|Point)\s[^<>]*/g)) {
    const [, x, y] = /\sPosition="([^,"]*),([^,"]*)/.exec(element) ?? [];
    const type = /\s(?:Unit)?Type="([^"]*)/.exec(element)?.[1] ?? '';
    if (name !== 'Point') objects[name === 'Unit' ? 'units' : 'doodads']++;
    const kind =
      name === 'Point'
        ? type === 'StartLoc' && 'startLocations'
        : name === 'Unit' && (/MineralField/.test(type) ? 'mineralFields' : /Geyser/.test(type) && 'geysers');
    if (kind) checkCardItems(objects[kind].push([Number(x), Number(y)]));
  }
  return objects;
}

/** The picture has the camera's area in its middle, at a whole number of pixels to a cell, and is padded with black. */
function minimapSection(whole: Picture, info?: MapInfo, objects?: Objects): CardSection {
  const scale = info
    ? Math.floor(Math.min(whole.width / info.camera.width, whole.height / info.camera.height))
    : 0;
  if (!info || scale === 0) return { title: cardLabels.minimap, picture: whole };

  const { left, bottom, width, height } = info.camera;
  const marksOf = (places: [number, number][] = [], name?: string): MarkLayer['marks'] =>
    places.map(([x, y]) => ({ x: (x - left) / width, y: 1 - (y - bottom) / height, name }));
  const [across, down] = [width * scale, height * scale];
  return {
    title: cardLabels.minimap,
    picture: crop(whole, (whole.width - across) >> 1, (whole.height - down) >> 1, across, down),
    layers: markLayers({
      mineralFields: marksOf(objects?.mineralFields),
      geysers: marksOf(objects?.geysers),
      startLocations: marksOf(objects?.startLocations, ''),
    }),
  };
}

/** The card of a map. A mod has texts too, but no `MapInfo`. */
export async function documentCard({ resolve, language }: OverviewSource): Promise<Overview | undefined> {
  if ((await resolve('MapInfo')).length === 0) return undefined;

  const notes: Phrase[] = [];
  const read = partReader(resolve, notes, ['DocumentHeader', 'Objects']);
  const texts = await read(cardLabels.description, ['DocumentHeader'], (bytes) =>
    readDocumentTexts(bytes, language),
  );
  const info = await read(cardLabels.details, ['MapInfo'], readMapInfo);
  const players = info && (await cardPart(notes, cardLabels.players, () => readPlayers(info)));
  const objects = await read(cardLabels.units, ['Objects'], readObjects);
  const [minimap] = (await Promise.all(['Minimap.tga', 'Minimap.dds'].map(resolve))).flat();
  const picture = await cardPart(notes, cardLabels.minimap, () =>
    minimap ? minimap.decode('picture') : fail(words.cardFileMissing, { name: 'Minimap.tga' }),
  );
  const text = (key: string): CardText => inColors(texts?.get(key));

  return mapCard({
    title: text('DocInfo/Name'),
    description: text('DocInfo/DescLong'),
    notes,
    pictures: [picture && minimapSection(picture, info, objects)],
    facts: {
      author: text('DocInfo/Author'),
      summary: text('DocInfo/DescShort'),
      size: info?.size,
      tileset: info?.tileset,
      units: objects?.units,
      startLocations: objects?.startLocations.length,
      doodads: objects?.doodads,
    },
    players: players?.map((player) => ({
      ...player,
      name: text(`MapInfo/Player${String(player.slot).padStart(2, '0')}/Name`),
    })),
  });
}
