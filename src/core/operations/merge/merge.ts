import type { Archive } from '../../contracts/archive';
import { hasContent, itemContent, itemProblem, type Item } from '../../contracts/item';
import { problem } from '../../base/problems';
import { identityOfName, shareNames, type Identity } from './identity';
import { keepsName, keyOf, lastingId, localeOf, reachableFiles, roleOf, type Pending } from './pending';
import type { Rerooting } from '../../contracts/game';
import { GAMES } from '../../games/registry';
import { tidyPath } from '../../base/paths';
import { decodeName } from '../../containers/shared/naming';
import { words as containerWords } from '../../containers/shared/words';

function patched(item: Item, under: Item | undefined): Item {
  const { size, mayNeedNoBase } = item.archive.patchResult!(item.entry!);
  const base = under && hasContent(under) ? under : undefined;
  return {
    ...item,
    size,
    content: { kind: 'patched', base: base && itemContent(base), patch: itemContent(item) },
    problem:
      itemProblem(item) ?? (base || mayNeedNoBase ? undefined : problem(containerWords.patchLacksBase)),
  };
}

function hide(winner: Item, hidden: Item): void {
  (winner.hides ??= []).push(hidden, ...(hidden.hides ?? []));
  hidden.hides &&= undefined;
}

/** Lays one archive's locales of a file over the others'. A neutral entry answers for every locale. */
function layOver(lower: Item[], upper: Item[]): Item[] {
  if (upper.length === 1 && roleOf(upper[0]) !== 'patch' && localeOf(upper[0]) === 0) {
    for (const hidden of lower) hide(upper[0], hidden);
    return upper;
  }
  const left = new Map(lower.map((item) => [localeOf(item), item]));
  const neutral = left.get(0);
  const winners = upper
    .toSorted((a, b) => localeOf(b) - localeOf(a))
    .map((item) => {
      const [locale, isPatch] = [localeOf(item), roleOf(item) === 'patch'];
      const same = left.get(locale);
      const winner = isPatch ? patched(item, same ?? neutral) : item;
      for (const hidden of locale === 0 && !isPatch ? [...left.values()] : same ? [same] : []) {
        left.delete(localeOf(hidden));
        hide(winner, hidden);
      }
      return winner;
    });
  return [...winners.reverse(), ...left.values()];
}

function byIdentity(reachable: [Identity, Item][], reroot?: Rerooting): Map<Identity, Item[]> {
  const files = new Map<Identity, Item[]>();
  for (const [own, item] of reachable) {
    const { archive } = item;
    const rawName = keepsName(item) ? item.entry!.rawName : undefined;
    const rooted = rawName === undefined ? undefined : reroot?.(rawName);
    if (rooted) item.path = tidyPath(decodeName(archive, rooted.rawName));
    const identity = rooted ? identityOfName(archive, rooted.rawName) : own;
    const locales = files.get(identity);
    if (!locales) {
      files.set(identity, [item]);
      continue;
    }
    const rival = rooted ? locales.findIndex((other) => localeOf(other) === localeOf(item)) : -1;
    if (rival < 0) locales.push(item);
    else if (!rooted!.yields) locales[rival] = item;
  }
  return files;
}

function updatesAmong(archives: readonly Archive[]): Map<Archive, Rerooting> {
  const finders = new Set(GAMES.flatMap((game) => game.findUpdates ?? []));
  return new Map([...finders].flatMap((find) => [...find(archives)]));
}

/** The files as a game sees them. Nameless entries are given the names that the other archives know. */
export function mergeArchives(
  lowestFirst: readonly Archive[],
  pending?: Pending,
  ids = new Map<string, number>(),
): Item[] {
  shareNames(lowestFirst);
  const updates = updatesAmong(lowestFirst);
  const merged = new Map<Identity, Item[]>();
  for (const [index, reachable] of reachableFiles(lowestFirst, pending).entries()) {
    for (const [identity, items] of byIdentity(reachable, updates.get(lowestFirst[index]))) {
      merged.set(identity, layOver(merged.get(identity) ?? [], items));
    }
  }
  return [...merged].flatMap(([identity, items]) =>
    items
      .filter(
        (item) => hasContent(item) && !(item.hides && !item.content && item.archive.deletes?.(item.entry!)),
      )
      .map((item) => Object.assign(item, { id: lastingId(ids, keyOf(identity, item)) })),
  );
}
