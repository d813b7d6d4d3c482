import { refOf } from '../../testing/archives';
import { resolverOver } from '../operations/files/openRequest';
import { GAMES } from './registry';

/** The card of whichever game takes these files for a map. */
export async function readMapInfo(readFile, encoding) {
  const resolve = resolverOver(async (path) => {
    const bytes = await readFile(path);
    return bytes ? [{ path, game: 'other', content: refOf(bytes) }] : [];
  });
  for (const { mapCard } of GAMES) {
    const card = mapCard && (await (await mapCard()).default(resolve, encoding));
    if (card) return card;
  }
  return undefined;
}
