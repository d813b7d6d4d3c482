import { groupBy } from '../../base/groupBy';
import { extensionOf } from '../../base/paths';
import type { Resolve } from '../../contracts/fileType';
import type { Overview, OverviewSource } from '../../contracts/game';
import {
  phrase,
  type CardSection,
  type CardText,
  type ColoredText,
  type MarkLayer,
  type Phrase,
} from '../../contracts/views/card';
import { tableTextBudget } from '../../filetypes/shared/limits';
import { drawTerrain } from '../../filetypes/w3e/format';
import { readTerrain, TILE_UNITS, type Terrain } from '../../filetypes/w3e/terrain';
import { readCampaignDetails } from '../../filetypes/w3i/campaignDetails';
import { readMapDetails } from '../../filetypes/w3i/mapDetails';
import { referredKey, ReferredStrings, wtsPathFor } from '../../filetypes/wts/references';
import { colored, mapCard, markLayers, cardPart, partReader, type PartReader } from '../shared/mapCard';
import { cardLabels, words as sharedWords } from '../shared/words';
import {
  countCameras,
  countDoodads,
  countSounds,
  readMinimapIcons,
  readRegions,
  readUnits,
  type MinimapIcon,
  type PlacedUnit,
  type Region,
} from './map/placed';
import { readTriggerFile, readTriggerScripts } from './map/triggerFile';
import { pairScripts, triggerTree } from './map/triggerTree';
import { words } from './map/words';

const MINIMAPS = [
  'war3mapMap.blp',
  'war3mapMap.tga',
  'war3mapMap.dds',
  'war3mapPreview.tga',
  'war3mapPreview.dds',
];
const [UNITS_FILE, TRIGGERS_FILE] = ['war3mapUnits.doo', 'war3map.wtg'];
const ICON_SQUARE = 256;

/** `|cAARRGGBB` starts a colour and `|r` ends it. `|n` is a line end, and `||` a bar. */
function inColors(text: string): CardText {
  const runs: ColoredText['runs'] = [{ text: '' }];
  for (const [index, part] of text.split(/(\|c[0-9a-f]{8}|\|[rn|])/i).entries()) {
    const code = index % 2 === 1 ? part[1].toLowerCase() : undefined;
    if (code === 'c') runs.push({ text: '', color: `#${part.slice(4).toLowerCase()}` });
    else if (code === 'r') runs.push({ text: '' });
    else runs.at(-1)!.text += code === 'n' ? '\n' : (code ?? part);
  }
  return colored(runs);
}

async function readMinimap(resolve: Resolve, notes: Phrase[]): Promise<CardSection | undefined> {
  for (const name of MINIMAPS) {
    const picture = await cardPart(notes, cardLabels.minimap, async () =>
      (await resolve(name))[0]?.decode('picture'),
    );
    if (picture) return { title: cardLabels.minimap, picture };
  }
  return undefined;
}

type Marks = Parameters<typeof markLayers>[0];

function unitMarks(terrain: Terrain, units: PlacedUnit[] = [], regions: Region[] = []): Marks {
  const [across, down] = [(terrain.width - 1) * TILE_UNITS, (terrain.height - 1) * TILE_UNITS];
  const place = (x: number, y: number): { x: number; y: number } => ({
    x: (x - terrain.west) / across,
    y: 1 - (y - terrain.south) / down,
  });
  const byKind = groupBy(units, ({ id }) => (id === 'sloc' || id === 'ngol' ? id : 'other'));
  return {
    regions: regions.map(({ name, west, south, east, north }) => ({
      ...place(west, north),
      width: Math.abs(east - west) / across,
      height: Math.abs(north - south) / down,
      name,
    })),
    units: byKind.get('other')?.map(({ x, y }) => place(x, y)),
    goldMines: byKind.get('ngol')?.map(({ x, y }) => place(x, y)),
    startLocations: byKind
      .get('sloc')
      ?.map(({ x, y, owner }) => ({ ...place(x, y), name: String(owner + 1) })),
  };
}

/** The game needs these, so they outlast a protector. They count from the playable area. */
function iconMarks({ width, height, points }: Terrain, icons: MinimapIcon[] = []): Marks {
  const [columns, rows] = [width - 1, height - 1];
  let [west, east, south, north] = [columns, 0, rows, 0];
  points.forEach(({ isMargin }, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    if (isMargin || column === columns || row === rows) return;
    [west, east] = [Math.min(west, column), Math.max(east, column + 1)];
    [south, north] = [Math.min(south, row), Math.max(north, row + 1)];
  });
  const side = Math.max(east - west, north - south);
  const marksOf = (kind: MinimapIcon['kind'], name?: string): MarkLayer['marks'] =>
    icons
      .filter((icon) => icon.kind === kind)
      .map(({ x, y }) => ({
        x: ((west + east) / 2 + (x / ICON_SQUARE - 0.5) * side) / columns,
        y: 1 - ((south + north) / 2 - (y / ICON_SQUARE - 0.5) * side) / rows,
        name,
      }));
  return { goldMines: marksOf('goldMines'), startLocations: marksOf('startLocations', '') };
}

async function readGround(
  read: PartReader,
): Promise<{ picture?: CardSection; counts: Record<string, number | undefined> }> {
  const terrain = await read(cardLabels.terrain, ['war3map.w3e'], readTerrain);
  const units = await read(cardLabels.units, [UNITS_FILE], readUnits);
  const regions = await read(cardLabels.regions, ['war3map.w3r'], readRegions);
  const icons = units?.length ? undefined : await read(words.minimapIcons, ['war3map.mmp'], readMinimapIcons);
  const countOf = (id: string, kind: MinimapIcon['kind']): number | undefined =>
    (icons?.filter((icon) => icon.kind === kind) ?? units?.filter((unit) => unit.id === id))?.length;

  return {
    picture: terrain && {
      title: cardLabels.terrain,
      picture: drawTerrain(terrain),
      layers: markLayers({ ...unitMarks(terrain, units, regions), ...(icons && iconMarks(terrain, icons)) }),
    },
    counts: {
      units: units?.length,
      startLocations: countOf('sloc', 'startLocations'),
      goldMines: countOf('ngol', 'goldMines'),
      doodads: await read(cardLabels.doodads, ['war3map.doo'], countDoodads),
      regions: regions?.length,
      cameras: await read(cardLabels.cameras, ['war3map.w3c'], countCameras),
      sounds: await read(cardLabels.sounds, ['war3map.w3s'], countSounds),
    },
  };
}

async function noteRemovedFiles(resolve: Resolve, notes: Phrase[]): Promise<void> {
  const [lacksUnits, lacksTriggers] = await Promise.all(
    [UNITS_FILE, TRIGGERS_FILE].map(async (name) => (await resolve(name)).length === 0),
  );
  if (lacksUnits && lacksTriggers) notes.push(phrase(words.editorFilesRemoved));
  else if (lacksUnits || lacksTriggers)
    notes.push(
      phrase(sharedWords.partLeftOut, {
        part: phrase(lacksUnits ? cardLabels.units : cardLabels.triggers),
        reason: phrase(words.editorFileRemoved, { name: lacksUnits ? UNITS_FILE : TRIGGERS_FILE }),
      }),
    );
}

export default async function overview({ resolve }: OverviewSource): Promise<Overview | undefined> {
  const [file] = (await Promise.all(['war3map.w3i', 'war3campaign.w3f', 'war3map.w3e'].map(resolve))).flat();
  if (!file) return undefined;

  const notes: Phrase[] = [];
  const isCampaign = extensionOf(file.path) === 'w3f';
  const read = partReader(resolve, notes, isCampaign ? [] : ['war3map.w3i', 'war3map.w3e']);
  const strings = await cardPart(notes, words.mapStrings, () =>
    ReferredStrings.of({ path: file.path, resolve }),
  );
  const show = (stored: string): string => strings?.show(stored) ?? stored;

  const map = await read(cardLabels.details, ['war3map.w3i'], readMapDetails);
  const details = isCampaign ? await read(cardLabels.details, [file.path], readCampaignDetails) : map;
  const text = (wanted: string): CardText =>
    inColors(show(details?.texts.find(({ key }) => key === wanted)?.text ?? ''));
  const [title, description] = [text('title'), text('description')];
  const facts = { author: text('author'), suggestedPlayers: text('suggestedPlayers'), size: map?.size };
  if (strings && details?.texts.some((each) => referredKey(show(each.text))))
    notes.push(phrase(words.stringsMissing, { name: wtsPathFor(file.path) }));
  if (isCampaign) return { ...mapCard({ title, description, facts, notes }), kind: 'campaign' };

  if (map?.problem && map.players.length === 0)
    notes.push(phrase(sharedWords.partLeftOut, { part: phrase(cardLabels.players), reason: map.problem }));
  await noteRemovedFiles(resolve, notes);
  const { picture, counts } = await readGround(read);
  const triggers = await read(cardLabels.triggers, [TRIGGERS_FILE], readTriggerFile);
  const scripts =
    triggers &&
    (await read(cardLabels.scripts, ['war3map.wct'], (bytes) => {
      const found = readTriggerScripts(bytes);
      return { header: found.header, scripts: pairScripts(triggers, found) };
    }));

  // One string can be referred to any number of times.
  const spend = tableTextBudget();
  const showInTree = (stored: string): string => {
    spend(show(stored).length);
    return show(stored);
  };

  return mapCard({
    title,
    description,
    notes,
    pictures: [picture, await readMinimap(resolve, notes)],
    facts: {
      ...facts,
      ...counts,
      triggers: triggers?.items.filter(({ kind }) => kind !== 'category').length,
      variables: triggers?.variables.length,
    },
    players: map?.players.map((player, index) => ({ ...player, name: text(`player${index + 1}`) })),
    triggers:
      triggers &&
      (await cardPart(notes, cardLabels.triggers, () => triggerTree(triggers, scripts ?? {}, showInTree))),
  });
}
