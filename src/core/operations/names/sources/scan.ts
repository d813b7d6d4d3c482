import { KiB } from '../../../base/bytes';
import { extensionOf } from '../../../base/paths';
import { toLocalProblem } from '../../../base/problems';
import { bufferedSource, type ByteSource, type EntrySource } from '../../../base/source';
import { isAscii } from '../../../base/text';
import { openRecipe } from '../../../containers/openSource';
import type { Archive, Entry } from '../../../contracts/archive';
import type { FileKind } from '../../../contracts/fileType';
import { detectExtension, SNIFF_BYTES } from '../../../filetypes/detect';
import { kindOfExtension } from '../../../filetypes/registry';
import { findingsOf, type Findings } from '../../jobs/contentTasks';
import { NAME_BUDGETS } from '../budgets';
import type { Clues } from '../clues';
import { pieceDecoder } from '../listLines';
import type { Pacer } from '../pacer';
import { respelled } from '../spellings';
import { findStrings, MAX_PATH, withNarrowed } from './strings';

const PIECE_BYTES = 128 * KiB;
const READ_AHEAD_BYTES = 256 * KiB;

/** The kinds that can hold names, richest first. A nameless file counts as "other" until it is opened. */
const SCANNED_KINDS: FileKind[] = ['table', 'text', 'map', 'other', 'model', 'program'];

const rankOf = (extension: string): number => SCANNED_KINDS.indexOf(kindOfExtension(extension));

/** What opening a nameless file showed, so that nothing has to open it again for its type. */
export type Sighting = Findings & { id: number; type: string };

/** Reads the archive's own files, nameless ones too, for strings. */
export class Scanner {
  readonly sightings: Sighting[] = [];
  private readonly head = new Uint8Array(SNIFF_BYTES);
  private bytesLeft = NAME_BUDGETS.scannedBytes;
  /** By block. One that failed without a name gets another try with one, which may be its key. */
  private readonly tried = new Map<number, 'done' | 'failedNameless'>();
  /** By offset. Thousands of blocks can describe the same data. */
  private readonly readRecipes = new Map<number, object>();
  private readonly source: ByteSource;
  /** How many files in a row have led to no name: in all, and of each type. */
  private fruitless = 0;
  private readonly fruitlessOfType = new Map<string, number>();

  constructor(
    private readonly archive: Archive,
    private readonly clues: Clues,
    private readonly pacer: Pacer,
    private readonly wideStrings: boolean,
  ) {
    this.source = bufferedSource(archive.source, READ_AHEAD_BYTES);
  }

  /** Scans the files that it has not seen yet, and pauses after each so that its clues can be used. */
  async *scanNew(): AsyncGenerator<void> {
    const ranked = this.archive.entries
      .filter((entry) => this.isDue(entry))
      .map((entry) => ({ entry, rank: rankOf(extensionOf(entry.name ?? '')) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank || a.entry.offset - b.entry.offset);
    for (const { entry } of ranked) {
      if (this.bytesLeft <= 0 || this.fruitless >= NAME_BUDGETS.fruitlessFiles) return;
      if (!this.isDue(entry)) continue;
      this.tried.set(entry.block, 'done');
      const type = await this.scan(entry).catch((error: unknown) => {
        toLocalProblem(error);
        if (entry.name === undefined) this.tried.set(entry.block, 'failedNameless');
      });
      await this.pacer.breathe();
      // A protector's decoys, which do not open, must not end the scan.
      if (!type) continue;
      const known = this.clues.names.length;
      yield;
      const isFruitful = this.clues.names.length > known;
      this.fruitless = isFruitful ? 0 : this.fruitless + 1;
      this.fruitlessOfType.set(type, isFruitful ? 0 : (this.fruitlessOfType.get(type) ?? 0) + 1);
    }
  }

  private isDue(entry: Entry): boolean {
    if (entry.problem || entry.role === 'deletion' || entry.size === 0) return false;
    const state = this.tried.get(entry.block);
    return state === undefined || (state === 'failedNameless' && entry.name !== undefined);
  }

  /** Returns the type of a file that it opened. */
  private async scan(entry: Entry): Promise<string | undefined> {
    const extension = extensionOf(entry.name ?? '');
    if (rankOf(extension) < 0) return;
    const recipe = this.archive.recipe(entry);
    const twin = this.readRecipes.get(recipe.offset);
    if (twin && JSON.stringify(twin) === JSON.stringify(recipe)) return;
    const content = await openRecipe(this.source, recipe);
    const openingCost = Math.min(content.size, Math.max(content.unitSize ?? 0, SNIFF_BYTES));
    this.bytesLeft -= openingCost;
    const head = await this.headOf(content);
    const type = detectExtension(head, content.size, extension);
    this.readRecipes.set(recipe.offset, recipe);
    if (entry.name === undefined)
      this.sightings.push(Object.assign(findingsOf(content), { id: entry.id, type }));
    if (rankOf(type) < 0) return;
    if (this.fruitlessOfType.get(type)! >= NAME_BUDGETS.fruitlessFilesOfType) return type;

    const isText = kindOfExtension(type) === 'text' || type === 'slk';
    const decode = pieceDecoder(isText ? head : new Uint8Array());
    const end = Math.min(content.size, NAME_BUDGETS.scannedBytesPerFile, this.bytesLeft + openingCost);
    this.bytesLeft -= Math.max(0, end - openingCost);
    let overlap = '';
    for (let offset = 0; offset < end; offset += PIECE_BYTES) {
      const piece = head.length === content.size ? head : await content.read(offset, PIECE_BYTES);
      const text = overlap + decode(piece).replace(/^\xef\xbb\xbf/, '');
      overlap = text.slice(-MAX_PATH);
      const { paths, words } = findStrings(
        this.wideStrings && !isText ? withNarrowed(text) : text,
        isText,
        this.clues.words,
      );
      const fresh = [...paths].filter((path) => !this.clues.paths.has(path));
      this.clues.paths.addCopies(fresh);
      this.clues.words.addCopies(words);
      // A script in UTF-8 can name a file that was imported under a code page, and the other way round.
      const files = fresh.filter((path) => kindOfExtension(extensionOf(path)) !== 'other' || isText);
      if (!files.every(isAscii))
        for await (const others of respelled(files, [this.archive])) this.clues.paths.addCopies(others);
      if (end > PIECE_BYTES) await this.pacer.breathe();
    }
    return type;
  }

  /** For a small file, a buffer of its own would cost as much as decoding it. */
  private async headOf(content: EntrySource): Promise<Uint8Array> {
    if (!content.decodeInto || content.size > SNIFF_BYTES) return content.read(0, SNIFF_BYTES);
    const head = this.head.subarray(0, content.size);
    await content.decodeInto(head, 0);
    return head;
  }
}
