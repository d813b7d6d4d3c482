import { GAMES } from './registry';

/** The card of whichever game takes these files for a map. */
export async function readMapInfo(readFile, encoding) {
  for (const { mapCard } of GAMES) {
    const card = mapCard && (await (await mapCard()).default(readFile, encoding));
    if (card) return card;
  }
  return undefined;
}
