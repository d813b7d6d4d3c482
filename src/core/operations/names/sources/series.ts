import type { RawName } from '../../../contracts/archive';
import { splitExtension } from '../../../games/shared/namePatterns';
import { ROOT, type HashBatch } from '../../../containers/shared/storm/pieceHashing';
import { expandPattern } from '../patternSyntax';
import { Pool } from '../pool';
import type { Guesser, NameSearch } from './guesser';

/** Numbers are tried a block at a time. A find in a neighbouring block leads on to the next. */
const BLOCK = 100;
const NUMBERS_PER_NAME = 3;
const KEPT_BATCHES = 1024;
const LETTERS = expandPattern('{a-z}');
const FIRST_MARKS = expandPattern('{,{,_,0,_0}{0-9},{,_}{a-c}}');

/** The other members of a numbered or lettered series to which a known name belongs. */
export function series({ prober, clues: { names } }: NameSearch): Guesser {
  const tried = new Pool();
  const batches = new Map<string, HashBatch>();
  const tryOnce = (before: RawName, key: string, after: RawName, middles: () => RawName[]): void => {
    if (!tried.add(`${before}|${key}|${after}`)) return;
    if (batches.size === KEPT_BATCHES) batches.clear();
    if (!batches.has(key)) batches.set(key, prober.pack(middles()));
    prober.probeBatch(prober.extend(ROOT, before), batches.get(key)!, after);
  };

  function tryNumbers(before: RawName, digits: string, after: RawName): void {
    const own = Math.floor(Number(digits) / BLOCK);
    // "10" may belong to 01 to 99, or to 1 to 99.
    for (const width of new Set([digits.length, digits[0] === '0' ? digits.length : 1])) {
      for (const block of digits.length > 2 ? [own, own + 1, own - 1, 0] : [0]) {
        if (block < 0) continue;
        tryOnce(before, `${width}:${block}`, after, () =>
          Array.from({ length: BLOCK }, (_, step) => String(block * BLOCK + step).padStart(width, '0')),
        );
      }
    }
    if (digits === '99') tryNumbers(before, '100', after);
  }

  let next = 0;
  return {
    source: 'derived',
    *guess() {
      for (; next < names.length; yield) {
        const name = names[next++];
        const [stem] = splitExtension(name);
        for (const { 0: digits, index } of [...stem.matchAll(/\d{1,9}/g)].slice(-NUMBERS_PER_NAME)) {
          tryNumbers(name.slice(0, index), digits, name.slice(index + digits.length));
        }
        const ending = name.slice(stem.length);
        tryOnce(stem.replace(/_?\d{1,9}$/, ''), 'first', ending, () => FIRST_MARKS);
        if (/[a-z]$/i.test(stem)) tryOnce(stem.slice(0, -1), 'letter', ending, () => LETTERS);
      }
    },
  };
}
