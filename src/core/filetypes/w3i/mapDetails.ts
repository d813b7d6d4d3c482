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

const BEFORE_PLAYERS: Field[] = [
  [4, 0, 8], // unknown
  [5], // flags, tileset
  [4, 17], // loading screen: number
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
  [4, 21], // weather
  ['path', 22], // sound environment
  [1, 23], // light environment
  [4, 25], // water colour
  [4, 28], // script language
  [4, 29], // graphics modes
  [4, 30], // game data version
  [8, 32], // default and greatest zoom
  [4, 33], // least zoom
];

const REST_OF_PLAYER: Field[] = [
  [4], // fixed start location
  ['player'],
  [16], // start location, ally priorities
  [8, 31], // enemy priorities
];

const FORCE: Field[] = [
  [8], // flags, players
  ['force'],
];

const MOST_PLAYERS = 28;
const CONTROLLERS = ['human', 'computer', 'neutral', 'rescuable'] as const;
const RACES = ['Human', 'Orc', 'Undead', 'Night Elf'] as const;

export interface MapDetails extends Details {
  size?: { width: number; height: number };
  /** Their names are the texts `player1`, `player2` and so on. Empty unless all could be read. */
  players: { slot: number; controller: (typeof CONTROLLERS)[number]; race?: (typeof RACES)[number] }[];
}

/** Reads `war3map.w3i` as far as its last text. */
export function readMapDetails(bytes: Uint8Array): MapDetails {
  const reader = new DetailsReader(bytes, 'W3I');
  const { cursor } = reader;
  const found: Pick<MapDetails, 'size' | 'players'> = { players: [] };
  reader.read(OPENING);
  const details = reader.finish(() => {
    reader.read(BEFORE_SIZE);
    found.size = { width: cursor.u32(), height: cursor.u32() };
    reader.read(BEFORE_PLAYERS);
    const players: MapDetails['players'] = [];
    reader.readList(MOST_PLAYERS, (number) => {
      const [id, controller, race] = [cursor.u32(), cursor.u32(), cursor.u32()];
      reader.read(REST_OF_PLAYER, number);
      players.push({
        slot: id + 1,
        controller: CONTROLLERS[controller - 1] ?? 'neutral',
        race: RACES[race - 1],
      });
    });
    found.players = players;
    if (cursor.remaining >= 4) reader.readList(MOST_PLAYERS, (number) => reader.read(FORCE, number));
  });
  return { ...details, ...found };
}
