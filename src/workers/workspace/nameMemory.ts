import type { Archive, RawName } from '../../core/contracts/archive';
import { namesOf } from '../../core/containers/shared/naming';
import { hex32 } from '../../core/base/bytes';
import { loadRememberedNames, rememberNames } from '../../platform/nameStore';

/** Remembering is a convenience: a browser that refuses storage loses nothing but that. */
export function recall(): Promise<RawName[]> {
  return loadRememberedNames().catch(() => []);
}

/** The key comes from the tables, so that opening an archive again replaces its list. */
export async function remember(archive: Archive, addedNames: RawName[] = []): Promise<void> {
  const sum = archive.entries.reduce(
    (total, { hashA, offset }) => (Math.imul(total, 31) + hashA + offset) | 0,
    0,
  );
  const key = `${archive.source.size}-${hex32(sum)}${addedNames.length > 0 ? '-added' : ''}`;
  const names = addedNames.length > 0 ? addedNames : namesOf(archive);
  if (names.length > 0) await rememberNames(key, names).catch(() => undefined);
}
