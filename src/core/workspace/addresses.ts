import { localeTag } from '../base/locales';
import { baseName, folderOf, pathKey, tidyPath, withoutExtension } from '../base/paths';
import { NAMELESS_FOLDER, namelessStem, pathOf, type Item } from '../contracts/item';
import type { DocumentId } from './editedArchive';
import { Workspace } from './workspace';

/** Says which entry of an archive is meant, to someone who may know more of its names or fewer. */
export interface Address {
  path: string;
  locale?: string;
  /** Which of the entries with this path and locale, counted from 1, where there are several. */
  copy?: string;
}

const localeOf = ({ entry }: Item): string => localeTag(entry!.locale);

/** A nameless file's path holds the hashes of its name, which still find it once it has that name. */
function itemsAt(items: Item[], path: string): Item[] {
  const [key, stem] = [pathKey(path), withoutExtension(baseName(tidyPath(path))).toUpperCase()];
  const byHashes = folderOf(key) === NAMELESS_FOLDER;
  return items.filter(
    ({ entry }) => entry && (byHashes ? namelessStem(entry) === stem : pathKey(pathOf(entry)) === key),
  );
}

/** Undefined for a file that the archive does not hold yet. */
export function addressOf(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
): Address | undefined {
  const listing = workspace.listing(id);
  const item = listing.item(file);
  if (!item?.entry) return undefined;
  const [path, locale] = [pathOf(item.entry), localeOf(item)];
  const rivals =
    listing.itemAt(path)?.id === file
      ? []
      : itemsAt(listing.items, path).filter((other) => localeOf(other) === locale);
  const copy = rivals.length > 1 ? String(rivals.findIndex((other) => other.id === file) + 1) : undefined;
  return { path, locale: locale || undefined, copy };
}

export function fileAt(
  workspace: Workspace,
  { id, path, locale = '', copy }: Address & { id: DocumentId },
): number | undefined {
  const listing = workspace.listing(id);
  const all = itemsAt(listing.items, path);
  const fitting = all.filter((item) => localeOf(item).toLowerCase() === locale.toLowerCase());
  if (copy) return fitting[Number(copy) - 1]?.id;
  return (fitting.find(({ entry }) => !entry!.shadowed) ?? fitting[0] ?? (locale ? undefined : all[0]))?.id;
}
