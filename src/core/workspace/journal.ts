import { KiB, MiB } from '../base/bytes';
import { runningMd5 } from '../base/digests';
import { baseName } from '../base/paths';
import { fail } from '../base/problems';
import { chunksOf } from '../base/source';
import { openSource } from '../containers/openSource';
import type { Archive, RawName } from '../contracts/archive';
import { pathOf } from '../contracts/item';
import { rootOf, type SourceRef } from '../contracts/sourceRef';
import { TITLE, type Change, type Content, type NewContent } from '../operations/edit/changes';
import { EditedArchive, storedTitleOf, type Surroundings } from './editedArchive';
import type { Checkpoint, FileKey, FileState } from './history';
import { Vault } from './vault';
import { words } from './words';

// An opened file's history as plain data. This is a stored format: see docs/architecture.md before changing it.

/** A range of one of a step's blobs. */
export interface StoredPiece {
  key: string;
  start: number;
  end: number;
}

export interface StoredChange extends Pick<NewContent, 'modified' | 'author' | 'isExact' | 'stamps'> {
  kind: Change['kind'];
  path?: string;
  title?: string;
  pieces?: StoredPiece[];
}

export interface StoredFile {
  key: FileKey;
  /** Its name's bytes, which may have taken a search to find. */
  rawName?: RawName;
  /** Its path as it was opened, or the title as it was. These find it again in another archive. */
  original?: string;
  locale?: number;
  state: StoredChange[];
  /** In a save: the content that it replaced or deleted, which saving over the opened file destroys. */
  former?: StoredPiece[];
}

/** The files that a step changed, as it left them. For a save, all that were changed by then. */
export interface StoredStep {
  files: StoredFile[];
  group?: string;
  /** By key. Steps share blobs, and a key always stands for the same bytes. */
  blobs: Record<string, Blob>;
}

/** Tells the file that a save wrote from any other. */
export interface SaveMark {
  size: number;
  digest: string;
  /** Of a large one: some new files by their entry, with their CRC-32. */
  probes: [entry: number, crc32: number][];
}

export interface JournalSummary {
  /** Of the archive's content. */
  fingerprint: string;
  name: string;
  size: number;
  /** How many steps are in force. */
  position: number;
  /** How many there are, with those that were undone. */
  length: number;
  /** One for each of the journal's saves. A patch archive has none. */
  marks: (SaveMark | undefined)[];
  settings: Surroundings['settings'];
  /** Changed files, and those of them that no save holds. */
  changed: number;
  unsaved: number;
  /** Milliseconds since 1970. */
  changedAt: number;
  /** Of the last command that was carried out, so that one that is sent again is not done twice. */
  token?: string;
}

export interface Journal {
  summary: JournalSummary;
  steps: StoredStep[];
  /** The last ones, oldest first. */
  saves: StoredStep[];
}

export const SAVES_KEPT = 8;

/** Keeps journals for longer than a workspace lives. Writing never fails: where storage does, they stay in memory. */
export interface ChangeStore {
  /** Moves bytes out of memory, and returns what reads them from storage. */
  keep(journalId: string, key: string, blob: Blob): Promise<Blob>;
  /** A `step` becomes the last one in force, and those after it are dropped. A `save` is added. */
  write(
    journalId: string,
    summary: JournalSummary,
    latest?: { step?: StoredStep; save?: StoredStep },
  ): Promise<void>;
  /** One of this page's journals, or a record of an earlier visit or another tab. */
  read(id: string): Promise<Journal | undefined>;
  /** Makes a record this page's journal of that id. */
  adopt(recordId: string, journalId: string): Promise<Journal | undefined>;
}

/** `root` is the opened file's own archive. With `formers` it is a save, whose states are complete. */
export function storedStep(
  states: Checkpoint,
  root: EditedArchive,
  { group, formers }: { group?: string; formers?: Map<FileKey, SourceRef> },
): StoredStep {
  const { history, vault } = root.file;
  const archives = new Map(root.all.map((each) => [each.prefix, each.archive]));
  const blobs: StoredStep['blobs'] = {};
  const stored = (change: Change): StoredChange => ({
    kind: change.kind,
    ...('path' in change && { path: change.path }),
    ...('title' in change && { title: change.title }),
    ...('content' in change && {
      modified: change.modified,
      author: change.author,
      isExact: change.isExact,
      stamps: change.stamps,
      pieces: vault!.piecesOf(change.content, blobs),
    }),
  });
  // The archives around a file come first, since it is found through them.
  const keys = new Set(
    [...states.keys()].flatMap((key) => key.split('/').map((_, at, ids) => ids.slice(0, at + 1).join('/'))),
  );
  const files = Array.from(keys, (key): StoredFile => {
    const [archive, id] = [archives.get(key.replace(/[^/]+$/, '')), Number(baseName(key))];
    const entry = archive?.entries[id];
    return {
      key,
      rawName: entry?.rawName,
      original: entry ? pathOf(entry) : archive && id === TITLE ? storedTitleOf(archive) : undefined,
      locale: entry?.locale,
      state: (states.get(key) ?? (formers ? [] : history.stateOf(key))).map(stored),
      former: formers?.has(key) ? vault!.piecesOf(formers.get(key)!, blobs) : undefined,
    };
  });
  return { files, group, blobs };
}

export type RevivedFile = Omit<StoredFile, 'state' | 'former'> & { state: FileState; former?: Content };

/** Makes the changes again, with equal pieces as the very same content. It throws if the journal is damaged. */
export function revive(
  { summary, steps, saves }: Journal,
  vault: Vault,
): Record<'steps' | 'saves', RevivedFile[][]> {
  if (summary.position > steps.length) fail(words.journalDamaged);
  const reviver = vault.reviver();
  const contentOf = (pieces: StoredPiece[], blobs: StoredStep['blobs']): Content => ({
    content: reviver(pieces, blobs),
    size: pieces.reduce((sum, { start, end }) => sum + end - start, 0),
  });
  const revived = ({ files, blobs }: StoredStep): RevivedFile[] =>
    files.map((file) => ({
      ...file,
      former: file.former && contentOf(file.former, blobs),
      state: file.state.map(
        ({ pieces, ...change }) =>
          ({ ...change, id: Number(baseName(file.key)), ...(pieces && contentOf(pieces, blobs)) }) as Change,
      ),
    }));
  return { steps: steps.map(revived), saves: saves.map(revived) };
}

/** Up to this size, all of an archive is digested, and it is copied before it is first changed or saved. */
export const SMALL_ARCHIVE_BYTES = 64 * MiB;
const [SAMPLES, SAMPLE_BYTES] = [32, 16 * KiB];

export const isDigestedWhole = ({ ref, source }: Archive): boolean =>
  source.size <= SMALL_ARCHIVE_BYTES && rootOf(ref).kind !== 'url';

/** Of all of a small archive, and of the tables and some samples of a large one. */
export async function digestOf(archive: Archive): Promise<string> {
  const [source, md5] = [await openSource(archive.ref), await runningMd5()];
  if (isDigestedWhole(archive)) for await (const chunk of chunksOf(source)) md5.update(chunk);
  else {
    const table = new Float64Array(2 * archive.entries.length);
    archive.entries.forEach(({ offset, hashA }, index) => table.set([offset, hashA], 2 * index));
    md5.update(new Uint8Array(table.buffer));
    for (let sample = 0; sample < SAMPLES; sample++)
      md5.update(await source.read(Math.floor((source.size * sample) / SAMPLES), SAMPLE_BYTES));
  }
  return `${source.size} ${md5.finish()}`;
}

/** Tells an archive from any other, whatever it is called. That of a large one also holds its time. */
export async function fingerprintOf(archive: Archive): Promise<string> {
  const [root, digest] = [rootOf(archive.ref), await digestOf(archive)];
  if (isDigestedWhole(archive)) return digest;
  return `${digest} ${root.kind === 'url' ? root.version : root.kind === 'blob' && (root.blob as File).lastModified}`;
}

/** Starts the fingerprint of an archive that began empty. */
export const NEW_ARCHIVE = 'new ';
