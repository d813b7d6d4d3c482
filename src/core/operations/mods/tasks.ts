import { concatBytes } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import { fail, toLocalProblem } from '../../base/problems';
import { CHUNK_BYTES } from '../../base/source';
import { isAscii } from '../../base/text';
import { deflateStretch } from '../../codecs/zlib/deflate';
import { openSource } from '../../containers/openSource';
import type { ZipPiece } from '../../containers/zip/zipWriter';
import type { FileRequest, Locate, TaskContext } from '../../contracts/locate';
import type { SourceRef } from '../../contracts/sourceRef';
import type { ViewOptions } from '../../contracts/views';
import { openRequest } from '../files/openRequest';
import { mergeRows, type MergedRows, type Renumbering } from './mergeRows';
import type { TableChanges } from './mod';
import { settlerOf, type Choices, type Conflict } from './outcome';
import { recordRows } from './recordRows';
import { storedTableOf, type StoredTable } from './storedTable';
import { words } from './words';

const tableOf = async (
  file: FileRequest,
  options: ViewOptions,
  locate: Locate,
): Promise<StoredTable | undefined> => storedTableOf(await openRequest({ ...file, options }, locate));

/** Finds the other files of `before` under the version "before". Undefined where only the whole file will do. */
export async function recordTable(
  files: { before: FileRequest; after: FileRequest },
  { locate }: TaskContext,
): Promise<TableChanges | undefined> {
  try {
    const after = await tableOf(files.after, {}, locate);
    if (!after) return undefined;
    // What is guessed of one must hold for the other, or every cell could differ.
    const { encoding, reading } = after.table;
    const before = await tableOf(files.before, { ...reading, encoding }, (wanted) =>
      locate(wanted, 'before'),
    );
    return before && (await recordRows(before, after));
  } catch (error) {
    return void toLocalProblem(error);
  }
}

export interface TableMerge {
  file: FileRequest;
  /** The file that the mod was made from, where that is at hand. */
  original?: SourceRef | 'same';
  changes: TableChanges;
  renumbering: Renumbering;
  choices: Choices;
  /** Starts the keys of its conflicts. */
  scope: string;
}

/** A table is read as its author read it, unless it plainly is in another encoding by now. */
async function readAsAuthor(
  { file, original, changes }: TableMerge,
  locate: Locate,
): Promise<{ table?: StoredTable; options: ViewOptions }> {
  const { reading, encoding } = changes;
  if (original !== 'same' && encoding) {
    const table = await tableOf(file, { ...reading }, locate);
    const own = table?.table.encoding ?? encoding;
    const isPlain = [own, encoding].some((each) => each.startsWith('utf'));
    if (own === encoding || (isPlain && table!.rows.some((cells) => !cells.every(isAscii))))
      return { table, options: { ...reading } };
  }
  const options = { ...reading, encoding };
  return { table: await tableOf(file, options, locate), options };
}

/** The edit that a mod's lines come to, and how to read the file for it. */
export async function mergeTable(
  merge: TableMerge,
  { locate }: TaskContext,
): Promise<MergedRows & { options: ViewOptions; conflicts: Conflict[] }> {
  const { file, changes, renumbering, choices, scope } = merge;
  const { table = fail(words.modNoTable), options } = await readAsAuthor(merge, locate);
  const column = table.useKey(changes.key);
  if (column !== undefined) fail(words.modKeyGone, { column });
  const { gives, lines } = changes;
  if (merge.original !== 'same' && gives && gives === (await table.digest(lines)))
    return { edit: {}, applied: [], present: lines.length, recognised: lines.length, options, conflicts: [] };
  let original: StoredTable | undefined = table;
  if (merge.original !== 'same') {
    const authors = { ...changes.reading, encoding: changes.encoding };
    original = merge.original && (await tableOf({ ...file, content: merge.original }, authors, locate));
    original?.useKey(changes.key);
  }
  const conflicts: Conflict[] = [];
  const settle = settlerOf(scope, file.path, choices, conflicts);
  return { ...mergeRows(table, original, changes, renumbering, settle), options, conflicts };
}

/** Equal for files that mean the same. Undefined for one that is more than its table. */
export async function digestTable(file: FileRequest, { locate }: TaskContext): Promise<string | undefined> {
  try {
    return await (await tableOf(file, file.options ?? {}, locate))?.digest();
  } catch (error) {
    return void toLocalProblem(error);
  }
}

/** One piece of a zip's deflate stream. Each starts afresh, so that threads can share a file. */
export async function deflatePiece(piece: { content: SourceRef; offset: number }): Promise<ZipPiece> {
  const source = await openSource(piece.content);
  const plain = await source.read(piece.offset, CHUNK_BYTES);
  const parts = deflateStretch(plain, piece.offset + plain.length >= source.size);
  return { bytes: concatBytes(parts), plainLength: plain.length, crc32: (await loadDigests()).crc32(plain) };
}
