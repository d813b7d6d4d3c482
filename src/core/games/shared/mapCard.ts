import { problem } from '../../base/problems';
import type { Card } from '../../contracts/views/card';
import type { Picture } from '../../contracts/views/picture';
import { words } from './words';

export interface MapPlayer {
  /** From 1. */
  slot: number;
  name?: string;
  controller: 'human' | 'computer' | 'neutral' | 'rescuable';
  /** Absent where the player chooses. */
  race?: 'Human' | 'Orc' | 'Undead' | 'Night Elf' | 'Zerg' | 'Terran' | 'Protoss';
}

interface MapFacts extends Pick<Card, 'title' | 'notes'> {
  description: string;
  author?: string;
  suggestedPlayers?: string;
  players?: MapPlayer[];
  /** In tiles. */
  size?: { width: number; height: number };
  minimap?: Picture;
}

/** Leaves out what the map lacks. */
export function mapCard({ title, notes, description, size, minimap, players = [], ...map }: MapFacts): Card {
  const values = { ...map, mapSize: size && `${size.width} × ${size.height}` };
  const fields = (['author', 'mapSize', 'suggestedPlayers'] as const).flatMap((key) =>
    values[key] ? { key, label: words[key], value: values[key] } : [],
  );
  const items = players.map(({ slot, name, controller, race }) => [
    name || problem(words.playerSlot, { slot }),
    problem(words[controller]),
    ...(race ? [problem(words[race])] : []),
  ]);
  const sections = [
    minimap && { title: words.minimap, picture: minimap },
    description !== '' && { text: description },
    fields.length > 0 && { fields },
    items.length > 0 && { title: words.players, items },
  ];
  return { title, notes, sections: sections.flatMap((section) => section || []) };
}
