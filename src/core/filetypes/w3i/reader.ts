import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { MapInfo, MapPlayer } from '../../contracts/mapInfo';

/** Resolves a string as it is stored into what a player reads. */
export type ShowText = (stored: Uint8Array) => string;

/** A field's size in bytes or 'text', the first version that has it, and the last. */
type Field = [size: number | 'text', since: number, until?: number];

const BEFORE_TITLE: Field[] = [
  [8, 16], // times saved, editor version
  [16, 27], // game version
];

const BEFORE_SIZE: Field[] = [
  [24, 0, 8], // unknown
  [32, 0], // camera bounds
  [16, 14], // margins
];

const BEFORE_PLAYERS: Field[] = [
  [4, 0, 8], // unknown
  [5, 0], // flags, tileset
  [4, 17], // loading screen: number
  ['text', 15, 17], // model
  ['text', 19], // model
  ['text', 10], // text
  ['text', 10], // title
  ['text', 15], // subtitle
  [4, 17], // data set
  ['text', 15, 17], // prologue: model
  ['text', 19], // model
  ['text', 11], // text
  ['text', 11], // title
  ['text', 15], // subtitle
  [20, 19], // fog
  [4, 21], // weather
  ['text', 22], // sound environment
  [1, 23], // light environment
  [4, 25], // water colour
  [4, 28], // script language
  [4, 29], // graphics modes
  [4, 30], // game data version
  [8, 32], // default and greatest zoom
  [4, 33], // least zoom
];

const AFTER_PLAYER_NAME: Field[] = [
  [16, 0], // start location, ally priorities
  [8, 31], // enemy priorities
];

const MOST_PLAYERS = 28;
const CONTROLLERS = ['human', 'computer', 'neutral', 'rescuable'] as const;
const RACES = ['Human', 'Orc', 'Undead', 'Night Elf'];

/** Reads `war3map.w3i` in the order of its parts: the texts, the size, then the players. */
export class W3iReader {
  private readonly cursor: Cursor;
  private readonly version: number;

  constructor(
    bytes: Uint8Array,
    private readonly show: ShowText,
  ) {
    this.cursor = new Cursor(bytes);
    this.version = this.cursor.u32();
  }

  texts(): Pick<MapInfo, 'title' | 'author' | 'description' | 'suggestedPlayers'> {
    this.skip(BEFORE_TITLE);
    return {
      title: this.text(),
      author: this.text(),
      description: this.text(),
      suggestedPlayers: this.text(),
    };
  }

  size(): MapInfo['size'] {
    this.skip(BEFORE_SIZE);
    return { width: this.cursor.u32(), height: this.cursor.u32() };
  }

  players(): MapPlayer[] {
    const { cursor } = this;
    this.skip(BEFORE_PLAYERS);
    const playerCount = cursor.u32();
    if (playerCount > MOST_PLAYERS) fail('damagedAssetData', { format: 'W3I' });
    return Array.from({ length: playerCount }, () => {
      const [id, controller, race] = [cursor.u32(), cursor.u32(), cursor.u32()];
      cursor.skip(4);
      const name = this.text();
      this.skip(AFTER_PLAYER_NAME);
      return {
        slot: id + 1,
        name,
        controller: CONTROLLERS[controller - 1] ?? 'neutral',
        race: RACES[race - 1],
      };
    });
  }

  private text(): string {
    return this.show(this.cursor.zeroTerminated());
  }

  private skip(fields: readonly Field[]): void {
    for (const [size, since, until = Infinity] of fields) {
      if (this.version < since || this.version > until) continue;
      if (size === 'text') this.cursor.zeroTerminated();
      else this.cursor.skip(size);
    }
  }
}
