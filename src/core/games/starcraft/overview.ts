import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { Resolve } from '../../contracts/fileType';
import type { Overview, OverviewSource } from '../../contracts/game';
import { phrase, type CardText, type MarkLayer, type Phrase } from '../../contracts/views/card';
import { readScenarioTexts } from '../../filetypes/chk/scenarioTexts';
import {
  readScenario,
  SPRITE_BYTES,
  UNIT_BYTES,
  type ChkSection,
  type Scenario,
  type SectionName,
} from '../../filetypes/chk/sections';
import { u16 } from '../../filetypes/shared/records/record';
import { storeControls } from '../../filetypes/shared/text/mixedStrings';
import { checkCardItems, colored, mapCard, markLayers, cardPart, type MapPlayer } from '../shared/mapCard';
import { cardLabels } from '../shared/words';
import { drawPlan, drawTiles, findTileset, readGround, type Ground } from './map/terrain';
import { readTriggerLines } from './map/triggerLines';
import { tilesetNames, words } from './map/words';

const PLAYABLE_SLOTS = 8;
const CONTROLLERS: Record<number, MapPlayer['controller']> = {
  1: 'computer',
  2: 'human',
  3: 'rescuable',
  5: 'computer',
  6: 'human',
  7: 'neutral',
};
const RACES = ['Zerg', 'Terran', 'Protoss'] as const;

/** By control character, roughly as a game in progress draws them. The first goes back to the usual colour. */
const TEXT_COLORS: Record<number, string | undefined> = {
  0x01: undefined,
  0x02: '#b8b8e8',
  0x03: '#dcdc3c',
  0x04: '#ffffff',
  0x05: '#847474',
  0x06: '#c81818',
  0x07: '#10fc18',
  0x08: '#f40404',
  0x0e: '#0c48cc',
  0x0f: '#2cb494',
  0x10: '#88409c',
  0x11: '#f88c14',
  0x15: '#703014',
  0x16: '#cce0d0',
  0x17: '#fcfc38',
  0x18: '#088008',
  0x19: '#fcfc7c',
  0x1b: '#ecc4b0',
  0x1c: '#4068d4',
  0x1d: '#74a47c',
  0x1e: '#9090b8',
  0x1f: '#00e4fc',
};

/** The other control characters set the alignment. */
function inColors(text: string): CardText {
  let color: string | undefined;
  return colored(
    text.split(/(?=[^\t\n -\uffff])/).map((run) => {
      if (run.charCodeAt(0) in TEXT_COLORS) color = TEXT_COLORS[run.charCodeAt(0)];
      return { text: run, color };
    }),
  );
}

function readPlayers({ sections }: Scenario): MapPlayer[] {
  const [owners, sides] = [sections.OWNR, sections.SIDE].map((layers) => layers?.at(-1)!.data);
  return [...(owners?.subarray(0, PLAYABLE_SLOTS) ?? [])].flatMap((owner, index) => {
    const controller = CONTROLLERS[owner];
    return controller ? [{ slot: index + 1, controller, race: sides && RACES[sides[index]] }] : [];
  });
}

const TILE_PIXELS = 32;
const UNIT_KINDS: Record<number, 'mineralFields' | 'geysers' | 'startLocations'> = {
  176: 'mineralFields',
  177: 'mineralFields',
  178: 'mineralFields',
  188: 'geysers',
  214: 'startLocations',
};

/** Repeated sections add to each other. Protectors put records off the map, where the game has no use for them. */
function placedIn(
  layers: ChkSection[] = [],
  [size, placeAt]: [size: number, placeAt: number],
  { width, height }: Ground,
): { x: number; y: number; record: Uint8Array }[] {
  checkCardItems(layers.reduce((sum, { data }) => sum + data.length / size, 0));
  return layers.flatMap(({ data }) =>
    Array.from({ length: data.length / size }, (_, index) => {
      const record = data.subarray(index * size, (index + 1) * size);
      const [x, y] = [u16.read(record, placeAt), u16.read(record, placeAt + 2)];
      return { x: x / TILE_PIXELS / width, y: y / TILE_PIXELS / height, record };
    }).filter(({ x, y }) => x < 1 && y < 1),
  );
}

type Placed = Record<'units' | (typeof UNIT_KINDS)[number], MarkLayer['marks']>;

function readPlaced({ sections }: Scenario, ground: Ground): Placed {
  const placed: Placed = { units: [], startLocations: [], mineralFields: [], geysers: [] };
  for (const { x, y, record } of placedIn(sections.UNIT, [UNIT_BYTES, 4], ground)) {
    const kind = UNIT_KINDS[u16.read(record, 8)] ?? 'units';
    placed[kind].push(kind === 'startLocations' ? { x, y, name: String(record[16] + 1) } : { x, y });
  }
  return placed;
}

/** Start locations and resources are units too. */
function countsOf({ units, startLocations, mineralFields, geysers }: Placed): Record<string, number> {
  return {
    units: units.length + startLocations.length + mineralFields.length + geysers.length,
    startLocations: startLocations.length,
    mineralFields: mineralFields.length,
    geysers: geysers.length,
  };
}

/** The game's own, where an open archive has them. Each is a name, then a zero and more about the unit. */
async function stockUnitNames(resolve: Resolve): Promise<string[]> {
  const table = await (await resolve('rez/stat_txt.tbl'))[0]?.decode('table');
  return table?.rows.map(([, text]) => text.split('<0>')[0]) ?? [];
}

export default async function overview(source: OverviewSource): Promise<Overview | undefined> {
  const [file] = await source.resolve('staredit/scenario.chk');
  if (!file) return undefined;

  const notes: Phrase[] = [];
  const bytes = await file.read();
  const strings = await cardPart(notes, words.mapTexts, () => readScenarioTexts(bytes, source.encoding));
  const scenario = strings?.scenario ?? readScenario(bytes);

  /** A section that was cut off must not pass for an empty one. */
  const partIn = <Part>(name: SectionName, part: Wording, read: () => Part): Promise<Part | undefined> =>
    cardPart(notes, part, () =>
      scenario.isCutShort && !scenario.sections[name] && scenario.passedOver.get(name) !== 0
        ? fail(words.sectionCutOff, { name })
        : read(),
    );

  const texts = await partIn('SPRP', cardLabels.description, () => strings?.texts);
  const [title, description] = ['title', 'description'].map((wanted) =>
    inColors(storeControls(texts?.find(({ key }) => key === wanted)?.text ?? '')),
  );

  const ground = await partIn('MTXM', cardLabels.terrain, () => readGround(scenario));
  const placed = ground && (await partIn('UNIT', cardLabels.units, () => readPlaced(scenario, ground)));
  const sprites =
    ground &&
    (await partIn('THG2', cardLabels.sprites, () =>
      placedIn(scenario.sections.THG2, [SPRITE_BYTES, 2], ground),
    ));
  const tileset =
    ground &&
    (await cardPart(notes, cardLabels.tileset, () => findTileset(ground.tileset, source.resolveAnywhere)));

  const unitNames = await cardPart(notes, words.stockUnitNames, () => stockUnitNames(source.resolveAnywhere));
  const triggers =
    strings && (await partIn('TRIG', cardLabels.triggers, () => readTriggerLines(strings, unitNames)));

  return mapCard({
    title,
    description,
    notes,
    pictures: [
      ground && {
        title: cardLabels.terrain,
        picture: tileset ? drawTiles(ground, tileset) : drawPlan(ground),
        layers: placed && markLayers(placed),
        caption: tileset ? undefined : phrase(words.planOfGround),
      },
    ],
    facts: {
      size: ground && { width: ground.width, height: ground.height },
      tileset: ground && phrase(tilesetNames[ground.tileset]),
      ...(placed && countsOf(placed)),
      sprites: sprites?.length,
      ...triggers?.counts,
    },
    players: await partIn('OWNR', cardLabels.players, () => readPlayers(scenario)),
    triggers: triggers?.tree,
  });
}
