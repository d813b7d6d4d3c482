import { refOf } from '../../testing/archives';
import { pathKey } from '../base/paths';
import { readOverview } from '../operations/files/overview';
import { cardFacts } from '../operations/info/info';
import { GAMES } from './registry';

/** The card of whichever game takes these files for its own. `elsewhere` are those of other open archives. */
export async function cardOf(files, { elsewhere = {}, head = new Uint8Array(), language = 'en' } = {}) {
  const locate = async (wanted) =>
    [files, elsewhere].flatMap((group) =>
      Object.entries(group)
        .filter(([path]) => typeof wanted === 'string' && pathKey(path) === pathKey(wanted))
        .map(([path, bytes]) => ({
          path,
          game: 'other',
          content: refOf(bytes),
          isElsewhere: group !== files,
        })),
    );
  for (const { id } of GAMES) {
    const card = await readOverview({ game: id, archive: refOf(head), language }, { locate });
    if (card)
      return { ...card, facts: cardFacts(card), pictures: card.sections.filter(({ picture }) => picture) };
  }
  return undefined;
}
