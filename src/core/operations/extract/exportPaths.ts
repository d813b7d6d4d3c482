import { hex32 } from '../../base/bytes';
import { isAscii } from '../../base/text';
import type { Item } from '../../contracts/item';
import { localeTag } from '../../base/locales';
import { baseName, folderOf, withoutExtension } from '../../base/paths';

/** The note that lists what an extraction could not deliver. */
export const FAILURE_NOTE = '_reliquary-problems.txt';

const MAX_NAME_BYTES = 255;
/** Leaves room for a name and the destination folder under macOS's 1,024 bytes. */
const MAX_FOLDER_BYTES = 600;
const MAX_EXTENSION_LENGTH = 16;
// eslint-disable-next-line no-control-regex
const FORBIDDEN = /[\u0000-\u001f\u007f<>:"|?*\\]|\p{Surrogate}|[. ](?=[. ]*$)/gu;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;

const utf8 = new TextEncoder();
const exceeds = (text: string, bytes: number): boolean =>
  text.length * 3 > bytes && utf8.encode(text).length > bytes;

/** Equal where some file system would see one name. */
export function fileSystemKey(path: string): string {
  if (isAscii(path)) return path.toLowerCase();
  // Each step joins spellings that the others keep apart: "ẞ", "ß" and "SS", or the two small sigmas.
  return path.normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

function fingerprint(text: string): string {
  return hex32(
    [...text].reduce((hash, character) => Math.imul(hash ^ character.codePointAt(0)!, 16777619), 0x811c9dc5),
  );
}

/** One path part that Windows, macOS and Linux all accept, with `suffix` before its extension. */
export function safeName(name: string, suffix = ''): string {
  let safe = name.replace(FORBIDDEN, '_') || '_';
  if (DEVICE.test(safe)) safe = `_${safe}`;
  if (suffix === '' && !exceeds(safe, MAX_NAME_BYTES)) return safe;

  const bare = withoutExtension(safe);
  const stem = safe.length - bare.length > MAX_EXTENSION_LENGTH ? safe : bare;
  const ending = suffix + safe.slice(stem.length);
  if (!exceeds(stem + ending, MAX_NAME_BYTES)) return stem + ending;
  const tail = `~${fingerprint(name)}${ending}`;
  const { read } = utf8.encodeInto(stem, new Uint8Array(MAX_NAME_BYTES - utf8.encode(tail).length));
  return stem.slice(0, read) + tail;
}

class PathClaims {
  private readonly taken = new Set([FAILURE_NOTE]);
  private readonly lastNumbers = new Map<string, number>();

  tryClaim(path: string): boolean {
    const before = this.taken.size;
    return this.taken.add(fileSystemKey(path)).size > before;
  }

  claim(prefix: string, name: string, label = ''): string {
    let path = prefix + safeName(name, label);
    const key = fileSystemKey(path);
    while (!this.tryClaim(path)) {
      const number = (this.lastNumbers.get(key) ?? 1) + 1;
      this.lastNumbers.set(key, number);
      path = prefix + safeName(name, `${label} (${number})`);
    }
    return path;
  }
}

/** A distinct, safe folder name for each of several archives. */
export function exportFolders(names: readonly string[]): string[] {
  const claims = new PathClaims();
  return names.map((name) => claims.claim('', name));
}

/**
 * A distinct, safe path for each item, in the same order. Give it the whole listing, not a selection:
 * the result depends on the listing alone, which is what lets an import map the paths back.
 */
export function exportPaths(items: readonly Item[]): string[] {
  const claims = new PathClaims();
  const prefixes = new Map<string, string>([['', '']]);

  function prefixOf(folder: string): string {
    const key = fileSystemKey(folder);
    let prefix = prefixes.get(key);
    if (prefix === undefined) {
      const [parent, name] = [prefixOf(folderOf(folder)), baseName(folder)];
      const tooDeep = exceeds(parent + safeName(name), MAX_FOLDER_BYTES);
      prefix = `${tooDeep ? claims.claim('', `~${fingerprint(key)}`) : claims.claim(parent, name)}/`;
      prefixes.set(key, prefix);
    }
    return prefix;
  }

  // Folders choose first, then files that need no mapping, so that the odd ones out are the ones renamed.
  const folders = items.map((item) => prefixOf(folderOf(item.path)));
  const unchanged = items.map((item, index) => {
    const name = baseName(item.path);
    const path = folders[index] + name;
    const claimsFirst = item.entry?.nameSource === undefined ? !item.entry?.locale : !item.entry.shadowed;
    return claimsFirst && safeName(name) === name && claims.tryClaim(path) ? path : undefined;
  });
  return items.map(({ path, entry }, index) => {
    const label = entry?.locale ? ` (${localeTag(entry.locale)})` : '';
    return unchanged[index] ?? claims.claim(folders[index], baseName(path), label);
  });
}
