import { refOf } from '../../testing/archives';
import { inEnglish } from '../base/problems';
import { resolverOver } from '../operations/files/openRequest';
import { GAMES } from './registry';

/** The card of whichever game takes these files for a map, with its parts by name. */
export async function readMapInfo(readFile, encoding) {
  const resolve = resolverOver(async (path) => {
    const bytes = typeof path === 'string' && (await readFile(path.replaceAll('/', '\\')));
    return bytes ? [{ path, game: 'other', content: refOf(bytes) }] : [];
  });
  for (const { overview } of GAMES) {
    const card = overview && (await (await overview()).default(resolve, encoding));
    if (!card) continue;
    const { text, picture, fields = [], items = [] } = Object.assign({}, ...card.sections);
    return {
      ...card,
      ...Object.fromEntries(fields.map(({ key, value }) => [key, value])),
      description: text,
      minimap: picture,
      players: items.map((item) => item.map((part) => (part.code ? inEnglish(part) : part)).join(', ')),
    };
  }
  return undefined;
}
