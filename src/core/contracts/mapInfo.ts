import type { Problem } from '../base/problems';
import type { Encoding } from '../base/text';
import type { Resolve } from './fileType';
import type { Picture } from './views/picture';

export type Controller = 'human' | 'computer' | 'neutral' | 'rescuable';

export type Race = 'Human' | 'Orc' | 'Undead' | 'Night Elf' | 'Zerg' | 'Terran' | 'Protoss';

export interface MapPlayer {
  /** From 1. */
  slot: number;
  /** StarCraft's players have none. */
  name: string;
  controller: Controller;
  /** Absent where the player chooses. */
  race?: Race;
}

/** Text that a map lacks is empty. */
export interface MapInfo {
  kind: 'warcraft3-map' | 'warcraft3-campaign' | 'starcraft-map';
  title: string;
  author: string;
  description: string;
  suggestedPlayers: string;
  players: MapPlayer[];
  /** In tiles. */
  size?: { width: number; height: number };
  minimap?: Picture;
  /** Why a part is missing, where the rest could be read. */
  problems: Problem[];
}

export type MapReader = (bytes: Uint8Array, resolve: Resolve, encoding?: Encoding) => Promise<MapInfo>;

/** Undefined for an archive that is not a map. Without `encoding`, that of the map's text is detected. */
export type MapCardReader = (resolve: Resolve, encoding?: Encoding) => Promise<MapInfo | undefined>;
