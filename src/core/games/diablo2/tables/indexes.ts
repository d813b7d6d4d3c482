import { isAscii } from '../../../base/text';
import type { Target } from '../tableSchema';

/** Why a key cannot be looked up: `file` is in no open archive, or does not agree with its compiled table. */
export interface Gap {
  file: string;
  isStale?: boolean;
}

/** Turns the keys that cells hold into the numbers that records hold. */
export interface Index {
  ids: ReadonlyMap<string, number>;
  /** -1 for a key that it does not have, and undefined where the gap hides the answer. */
  find(key: string): number | undefined;
  /** Equal for two that give the same answers. */
  signature: string;
  gap?: Gap;
  /** For unique and set items: by row, the code of the item that it is made from. */
  bases?: string[];
  /** For strings: the keys that only some languages have. */
  foreign?: ReadonlyMap<string, number>;
}

const LONGEST_NAME = 31;

export function keyOf(cell: string, by: Target['by']): string {
  if (by === 'code') return cell.slice(0, 4).padEnd(4);
  const name = cell.slice(0, LONGEST_NAME);
  return isAscii(name) ? name.toLowerCase() : name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

export function indexOver(cells: string[], by: Target['by'], bases?: string[]): Index {
  const ids = new Map<string, number>();
  const keys = cells.map((cell) => keyOf(cell, by));
  keys.forEach((key, row) => ids.has(key) || ids.set(key, by === 'name' ? ids.size : row));
  return { ids, bases, find: (key) => ids.get(keyOf(key, by)) ?? -1, signature: [keys, bases].join('\n') };
}

/** `parts` are the columns that are at hand. */
export const absentIndex = (gap: Gap, parts: string[][]): Index => ({
  ids: new Map(),
  find: () => undefined,
  signature: [gap.file, ...parts].join('\n'),
  gap,
});

/** The numbers whose rows now lie elsewhere, or are gone. A row that was only renamed stays where it is. */
export function movedIds(before: Index, now: Index): Set<number> {
  const renamed = new Set([...now.ids].flatMap(([key, id]) => (before.ids.has(key) ? [] : id)));
  const hasMoved = ([key, id]: [string, number]): boolean =>
    now.ids.has(key) ? now.ids.get(key) !== id : !renamed.has(id);
  return new Set([...before.ids].filter(hasMoved).map(([, id]) => id));
}

const [LEVEL_STEP, TOP_LEVEL] = [3, 96];

/** An empty class comes first, then those that the game makes for item types. A row without a name ends the table. */
export function treasureClasses(names: string[], generatingTypes: string[]): string[] {
  const levels = Array.from({ length: TOP_LEVEL / LEVEL_STEP }, (_, step) => LEVEL_STEP * (step + 1));
  const generated = generatingTypes.flatMap((code) => levels.map((level) => code.slice(0, 4).trim() + level));
  return ['', ...generated, ...(names.includes('') ? names.slice(0, names.indexOf('')) : names)];
}
