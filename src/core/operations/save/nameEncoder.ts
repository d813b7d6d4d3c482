import type { Archive, Entry, RawName } from '../../contracts/archive';
import { decodeName } from '../../containers/shared/naming';
import { folderOf, pathKey } from '../../base/paths';
import { toByteString } from '../../base/bytes';
import { isAscii, loadEncoding, type CodePage, type TextEncoding } from '../../base/text';
import { problem, type Problem } from '../../base/problems';
import type { ArchiveWriter, NewName, SavePlan } from '../../contracts/writer';
import { encodingOfName } from '../../containers/shared/nameEncoding';
import { words } from './words';

const isForeign = (entry: Entry): boolean => entry.rawName !== undefined && !isAscii(entry.rawName);

/** Turns new paths into name bytes, the way the archive's other names are written. */
export class NameEncoder {
  /** By path key: a folder's bytes, with the separator that ends them. */
  private readonly folders = new Map<string, RawName>();
  private readonly encodings = new Map<CodePage, Promise<TextEncoding>>();
  private readonly archive: Archive;
  private readonly forced?: CodePage;
  private readonly usual: CodePage;
  private readonly separator: string;

  /** `staying` are the entries that keep their names. */
  constructor({ archive, options }: SavePlan, writer: ArchiveWriter, staying: readonly Entry[]) {
    this.archive = archive;
    const { container, entries } = archive;
    this.forced = writer.codePageOf?.(archive, options) ?? archive.nameEncoding ?? options.codePage;
    const foreign = entries.filter(isForeign);
    const legacy = foreign.filter((entry) => this.encodingOf(entry.rawName) !== 'utf-8');
    this.usual =
      !container.names.mayBeUtf8 || legacy.length * 2 > foreign.length ? archive.codePage : 'utf-8';
    const having = (separator: string): number =>
      entries.filter((entry) => entry.name?.includes(separator)).length;
    this.separator = container.names.stored && having('/') > having('\\') ? '/' : '\\';
    if (!writer.codePageOf) for (const { rawName } of staying) if (rawName) this.learnFolders(rawName);
  }

  /** `entry` is the one that is being renamed, if any. */
  async encode(path: string, entry: Entry | undefined): Promise<NewName | Problem> {
    let folder = folderOf(path);
    while (folder !== '' && !this.folders.has(pathKey(folder))) folder = folderOf(folder);
    const prefix = folder === '' ? '' : this.folders.get(pathKey(folder))!;
    const rest = path
      .slice(folder === '' ? 0 : folder.length + 1)
      .replaceAll('/', prefix.at(-1) ?? this.separator);
    const text = decodeName(this.archive, prefix) + rest;
    if (isAscii(rest)) return { rawName: prefix + rest, text };

    const codePage = this.forced ?? this.encodingOf(prefix) ?? this.encodingOf(entry?.rawName) ?? this.usual;
    if (!this.encodings.has(codePage)) this.encodings.set(codePage, loadEncoding(codePage));
    const encoding = await this.encodings.get(codePage)!;
    const character = encoding.findMissing(rest);
    if (character)
      return problem(words.nameNotEncodable, { name: path, character, encoding: codePage.toUpperCase() });
    return { rawName: prefix + toByteString(encoding.encode(rest)), text };
  }

  private encodingOf(rawName = ''): CodePage | undefined {
    return isAscii(rawName) ? undefined : encodingOfName(this.archive, rawName);
  }

  private learnFolders(rawName: RawName): void {
    for (let at = rawName.length - 1; at > 0; at--) {
      if (rawName[at] !== '\\' && rawName[at] !== '/') continue;
      const prefix = rawName.slice(0, at + 1);
      const text = decodeName(this.archive, prefix);
      const key = pathKey(text);
      // The second byte of a character can be a backslash, and a name like ".\a" is no model for others.
      if (!/[\\/]$/.test(text) || key.length !== text.length - 1) continue;
      if (this.folders.has(key)) return;
      this.folders.set(key, this.archive.container.names.stored ? prefix : prefix.replaceAll('/', '\\'));
    }
  }
}
