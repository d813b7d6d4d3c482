import { fromByteString, toByteString } from '../../base/bytes';
import { groupBy } from '../../base/groupBy';
import { baseName, isTooDeep, pathKey } from '../../base/paths';
import { decodeText } from '../../base/text';
import type { Archive, Entry } from '../../contracts/archive';
import type { Opening } from '../../contracts/container';
import { LOOSE_ENTRY } from '../loose/archive';
import { namedMembers } from './names';
import { readZip } from './readZip';

export async function openZip({ container, ref, source, game }: Opening): Promise<Archive> {
  const members = namedMembers(await readZip(ref, source));
  const utf8 = new TextEncoder();
  const entries = members.map(({ path, legacyName, content: { recipe }, problem }, id): Entry => {
    // Each folder costs memory for its whole path.
    const isCut = isTooDeep(path);
    const name = isCut ? baseName(path) : path;
    return {
      id,
      name,
      rawName: toByteString((!isCut && legacyName) || utf8.encode(name)),
      ...LOOSE_ENTRY,
      block: id,
      offset: recipe.offset,
      size: recipe.size,
      storedSize: recipe.storedSize,
      codec: recipe.stream ?? 'stored',
      problem,
    };
  });
  const nameOf = new Map(entries.map(({ rawName, name }) => [rawName!, name!]));
  const byPath = groupBy(entries, ({ name }) => pathKey(name!));
  return {
    container,
    ref,
    source,
    game,
    entries,
    codePage: 'utf-8',
    guessName: members.some(({ legacyName }) => legacyName) ? (rawName) => nameOf.get(rawName) : undefined,
    oddities: [],
    faults: [],
    facts: () => [],
    entryFacts: () => [],
    recorded: ({ id }) => ({ crc32: members[id].crc32, modified: members[id].modified }),
    recipe: ({ id }) => members[id].content.recipe,
    find: (rawName) =>
      byPath.get(pathKey(nameOf.get(rawName) ?? decodeText(fromByteString(rawName), 'utf-8'))) ?? [],
  };
}
