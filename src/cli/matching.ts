import type { Item } from '../core/contracts/item';
import { filterItems } from '../core/operations/browse/filter';

/** Of each listing, the items that match any of the patterns. No match at all is an error. */
export function matching(listings: Item[][], patterns?: string[]): Item[][] {
  if (!patterns || listings.length === 0) return listings;
  const matches = new Set(patterns.flatMap((text) => filterItems(listings.flat(), { text })));
  if (matches.size === 0) throw new Error(`No file matches ${patterns.join(' or ')}.`);
  return listings.map((items) => items.filter((item) => matches.has(item)));
}
