import { pathKey } from '../../base/paths';
import { isAscii } from '../../base/text';
import type { Archive, Entry } from '../../contracts/archive';
import { itemOf, pathOf, type Item } from '../../contracts/item';
import { identityOf, identityOfName, reachableEntries, type Identity } from './identity';

/** For each archive, the files that have a pending change. */
export type Pending = ReadonlyMap<Archive, readonly Item[]>;

export const localeOf = (item: Item): number => item.entry?.locale ?? 0;
export const roleOf = (item: Item): Entry['role'] => (item.content ? 'file' : item.entry!.role);
export const keepsName = ({ entry, path, change }: Item): boolean =>
  !change || (!!entry && pathOf(entry) === path);

/** Tells a file from every other, in any archive. */
export const keyOf = (identity: Identity, item: Item): string => identity + (localeOf(item) || '');

/** The files that a game would get from each archive once it is saved. The items are the caller's to change. */
export function reachableFiles(
  archives: readonly Archive[],
  pending: Pending = new Map(),
): [Identity, Item][][] {
  let foreignNames: Map<string, Identity> | undefined;

  /** A name outside ASCII has no bytes until it is saved, so it is matched as text. */
  function identityOfPath({ archive, path }: Item): Identity {
    if (isAscii(path)) return identityOfName(archive, path.replaceAll('/', '\\'));
    foreignNames ??= new Map(
      archives.flatMap((each) =>
        [...reachableEntries(each).values()]
          .filter(({ name = '' }) => !isAscii(name))
          .map((entry) => [pathKey(entry.name!), identityOf(each, entry)]),
      ),
    );
    return foreignNames.get(pathKey(path)) ?? pathKey(path);
  }

  return archives.map((archive) => {
    const changed = pending.get(archive) ?? [];
    const changedIds = new Set(changed.map(({ id }) => id));
    const items = [...reachableEntries(archive).values()]
      .filter(({ id }) => !changedIds.has(id))
      .map((entry) => itemOf(archive, entry))
      .concat(changed.filter(({ change }) => change !== 'deleted').map((item) => ({ ...item })));
    return items.map((item) => [
      keepsName(item) ? identityOf(archive, item.entry!) : identityOfPath(item),
      item,
    ]);
  });
}

/** Gives a key the same id each time, so that a file stays selected when others come and go. */
export function lastingId(ids: Map<string, number>, key: string): number {
  if (!ids.has(key)) ids.set(key, ids.size);
  return ids.get(key)!;
}
