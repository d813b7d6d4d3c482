import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { words as filetypeWords } from '../words';
import { DetailsReader, type Details, type Field } from './detailsReader';

const OPENING: Field[] = [
  [8, 16], // times saved, editor version
  [16, 27], // game version
  ['title'],
  ['author'],
  ['description'],
  ['suggestedPlayers'],
];

const BEFORE_SIZE: Field[] = [
  [24, 0, 8], // unknown
  [32], // camera bounds
  [16, 14], // margins
];

const BEFORE_LANGUAGE: Field[] = [
  [1], // tileset
  [4, 17], // loading screen: number
  [4, 39], // its interface
  ['path', 15, 17],
  ['path', 19],
  ['loadingText', 10],
  ['loadingTitle', 10],
  ['loadingSubtitle', 15],
  [4, 17], // data set
  ['path', 15, 17],
  ['path', 19],
  ['prologueText', 11],
  ['prologueTitle', 11],
  ['prologueSubtitle', 15],
  [20, 19], // fog
  [24, 39], // more of the fog
  [4, 21], // weather
  ['path', 22], // sound environment
  [1, 23], // light environment
  [4, 25], // water colour
];

const BEFORE_PLAYERS: Field[] = [
  [4, 29], // graphics modes
  [4, 30], // game data version
  [8, 32], // default and greatest zoom
  [4, 33], // least zoom
  [40, 39], // water
];

const REST_OF_PLAYER: Field[] = [
  ['player'],
  [16], // start location, ally priorities
  [8, 31], // enemy priorities
];

const FORCE: Field[] = [
  [8], // flags, players
  ['force'],
];

const MOST_PLAYERS = 28;
/** More can only be the start of a name. */
const MOST_START_FLAGS = 0x1f;
const CONTROLLERS = ['human', 'computer', 'neutral', 'rescuable'] as const;
const RACES = ['Human', 'Orc', 'Undead', 'Night Elf'] as const;

export interface MapDetails extends Details {
  flags?: number;
  isLua?: boolean;
  size?: { width: number; height: number };
  /** Their names are the texts `player1`, `player2` and so on. Empty unless all could be read. */
  players: { slot: number; controller: (typeof CONTROLLERS)[number]; race?: (typeof RACES)[number] }[];
}

const isKnown = (version: number): boolean => version <= 33 || version === 39;

const damaged = (): never => fail(filetypeWords.damagedAssetData, { format: 'W3I' });

function readAs(bytes: Uint8Array, hasPlayerSkins: boolean): MapDetails {
  const reader = new DetailsReader(bytes, 'W3I');
  const { cursor, version } = reader;
  const found: Omit<MapDetails, keyof Details> = { players: [] };
  reader.read(OPENING);
  const details = reader.finish(isKnown(version), () => {
    reader.read(BEFORE_SIZE);
    found.size = { width: cursor.u32(), height: cursor.u32() };
    found.flags = cursor.skip(version <= 8 ? 4 : 0).u32();
    reader.read(BEFORE_LANGUAGE);
    found.isLua = version >= 28 && cursor.u32() === 1;
    reader.read(BEFORE_PLAYERS);
    const players: MapDetails['players'] = [];
    reader.readList(MOST_PLAYERS, (number) => {
      const [id, controller, race] = [cursor.u32(), cursor.u32(), cursor.u32()];
      const startFlags = cursor.skip(hasPlayerSkins ? 4 : 0).u32();
      if (hasPlayerSkins && startFlags > MOST_START_FLAGS) damaged();
      reader.read(REST_OF_PLAYER, number);
      players.push({
        slot: id + 1,
        controller: CONTROLLERS[controller - 1] ?? 'neutral',
        race: RACES[race - 1],
      });
    });
    // A run of zeros would pass for the end of the file.
    if (players.length === 0) damaged();
    found.players = players;
    if (cursor.remaining >= 4) reader.readList(MOST_PLAYERS, (number) => reader.read(FORCE, number));
  });
  return { ...details, ...found };
}

/** Reads `war3map.w3i` as far as its last text. */
export function readMapDetails(bytes: Uint8Array): MapDetails {
  const hasPlayerSkins = new Cursor(bytes).u32() === 39;
  const details = readAs(bytes, hasPlayerSkins);
  // The first editors of version 39 gave its players none.
  const early = hasPlayerSkins && details.problem ? readAs(bytes, false) : details;
  return early.problem ? details : early;
}
