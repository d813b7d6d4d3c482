import type { RawName } from '../../contracts/archive';
import { isAscii } from '../../base/text';
import { GAME_FOLDING, hashName, HashRow, NO_FOLDING } from '../shared/storm/nameHash';

/** The game folds a name as text, so the second byte of a two-byte character stays as it is. */
export function hashGdfName(rawName: RawName, row: number): number {
  const name = rawName.replace(/^\.[\\/]/, '');
  if (isAscii(name)) return hashName(name, row, GAME_FOLDING);
  const folded = name.replace(/[\x81-\xfe].|[a-z/]/gs, (unit) =>
    unit.length === 2 ? unit : unit === '/' ? '\\' : unit.toUpperCase(),
  );
  return hashName(folded, row, NO_FOLDING);
}

export function gdfNameHashes(rawName: RawName): [a: number, b: number] {
  return [hashGdfName(rawName, HashRow.a), hashGdfName(rawName, HashRow.b)];
}
