import type { RawName } from '../../contracts/archive';
import { isAscii } from '../../base/text';
import { NAME_BUDGETS } from './budgets';

/** Distinct strings in the order of their arrival, up to a budget. Each reader keeps its own place in `items`. */
export class Pool {
  readonly items: RawName[] = [];
  private readonly seen = new Set<RawName>();

  has(text: RawName): boolean {
    return this.seen.has(text) || this.seen.has(keyOf(text));
  }

  /** False where it was there already, or there is no room. */
  add(text: RawName): boolean {
    const before = this.seen.size;
    if (before >= NAME_BUDGETS.pooledStrings || this.seen.add(keyOf(text)).size === before) return false;
    this.items.push(text);
    return true;
  }

  /** For cuts from a large text. Engines keep the whole text alive for each cut, so they are copied first. */
  addCopies(texts: Iterable<RawName>): void {
    const fresh = [...texts].filter((text) => !this.has(text));
    if (fresh.length > 0) for (const text of fresh.join('\0').split('\0')) this.add(text);
  }
}

const keyOf = (text: RawName): RawName => (isAscii(text) ? text.toLowerCase() : text);
