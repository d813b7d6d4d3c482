import { pathKey } from '../../base/paths';
import { pathOf, type Item } from '../../contracts/item';
import type { Editable } from './changes';

/** One name can be held once per locale. */
const placeOf = (item: Item, path: string): string => `${item.entry?.locale ?? 0}:${pathKey(path)}`;

/** Duplicates that the archive came with may go on sharing a place. */
const originOf = (item: Item): string | number => (item.entry ? placeOf(item, pathOf(item.entry)) : item.id);

/** Of moves made all at once, those that would land on another file. An undefined path takes the item away. */
export function collidingMoves(target: Editable, moves: ReadonlyMap<Item, string | undefined>): Set<Item> {
  const arrivals = new Map<string, Item[]>();
  const colliding = new Set<Item>();
  for (const [item, path] of moves) {
    if (path === undefined) continue;
    const place = placeOf(item, path);
    const earlier = arrivals.get(place);
    if (!earlier) arrivals.set(place, [item]);
    else if (originOf(earlier[0]) === originOf(item)) earlier.push(item);
    else colliding.add(item);
  }

  // An item that is refused stays where it is, and may then be in the way of another.
  const moving = new Set(Array.from(moves.keys(), ({ id }) => id));
  const staying = [...new Set(moves.values())]
    .flatMap((path) => (path === undefined ? [] : target.itemsAt(path)))
    .filter(({ id }) => !moving.has(id))
    .concat([...colliding]);
  for (const item of staying) {
    if (item.change === 'deleted') continue;
    for (const arrival of arrivals.get(placeOf(item, item.path)) ?? []) {
      if (colliding.has(arrival) || originOf(arrival) === originOf(item)) continue;
      colliding.add(arrival);
      staying.push(arrival);
    }
  }
  return colliding;
}
