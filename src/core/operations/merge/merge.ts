import type { Archive } from '../../contracts/archive';
import { hasContent, itemContent, itemOf, itemProblem, type Item } from '../../contracts/item';
import { problem } from '../../base/problems';
import { identityOf, identityOfName, reachableEntries, shareNames, type Identity } from './identity';
import type { Rerooting } from '../../contracts/game';
import { GAMES } from '../../games/registry';
import { tidyPath } from '../../base/paths';
import { decodeName } from '../../containers/shared/naming';

const localeOf = (item: Item): number => item.entry!.locale;

function patched(item: Item, under: Item | undefined): Item {
  const { size, mayNeedNoBase } = item.archive.patchResult!(item.entry!);
  const base = under && hasContent(under) ? under : undefined;
  return {
    ...item,
    size,
    content: { kind: 'patched', base: base && itemContent(base), patch: itemContent(item) },
    problem: itemProblem(item) ?? (base || mayNeedNoBase ? undefined : problem('patchLacksBase')),
  };
}

function hide(winner: Item, hidden: Item): void {
  (winner.hides ??= []).push(hidden, ...(hidden.hides ?? []));
  hidden.hides &&= undefined;
}

/** Lays one archive's locales of a file over the others'. A neutral entry answers for every locale. */
function layOver(lower: Item[], upper: Item[]): Item[] {
  if (upper.length === 1 && upper[0].entry!.role !== 'patch' && localeOf(upper[0]) === 0) {
    for (const hidden of lower) hide(upper[0], hidden);
    return upper;
  }
  const left = new Map(lower.map((item) => [localeOf(item), item]));
  const neutral = left.get(0);
  const winners = upper
    .toSorted((a, b) => localeOf(b) - localeOf(a))
    .map((item) => {
      const [locale, isPatch] = [localeOf(item), item.entry!.role === 'patch'];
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

function filesOf(archive: Archive, reroot?: Rerooting): Map<Identity, Item[]> {
  const files = new Map<Identity, Item[]>();
  for (const entry of reachableEntries(archive).values()) {
    const item = itemOf(archive, entry);
    const rooted = entry.rawName === undefined ? undefined : reroot?.(entry.rawName);
    if (rooted) item.path = tidyPath(decodeName(archive, rooted.rawName));
    const identity = rooted ? identityOfName(archive, rooted.rawName) : identityOf(archive, entry);
    const locales = files.get(identity);
    if (!locales) {
      files.set(identity, [item]);
      continue;
    }
    const rival = rooted ? locales.findIndex((other) => localeOf(other) === entry.locale) : -1;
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
export function mergeArchives(lowestFirst: readonly Archive[]): Item[] {
  shareNames(lowestFirst);
  const updates = updatesAmong(lowestFirst);
  const merged = new Map<Identity, Item[]>();
  for (const archive of lowestFirst) {
    for (const [identity, items] of filesOf(archive, updates.get(archive))) {
      merged.set(identity, layOver(merged.get(identity) ?? [], items));
    }
  }
  const visible = [...merged.values()]
    .flat()
    .filter((item) => hasContent(item) && !(item.hides && item.archive.deletes?.(item.entry!)));
  visible.forEach((item, id) => (item.id = id));
  return visible;
}
