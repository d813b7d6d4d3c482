// A mod comes from strangers, so all of it is checked before any of it is used.
import { MiB } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import { LIMITS } from '../../base/limits';
import { baseName, folderOf, joinPath, pathKey, tidyPath } from '../../base/paths';
import { fail, followedBy, problem, ReliquaryError, toLocalProblem, type Problem } from '../../base/problems';
import { decodeStrictly } from '../../base/text';
import { openSource } from '../../containers/openSource';
import { namedMembers } from '../../containers/zip/names';
import { isZip, readZip } from '../../containers/zip/readZip';
import { NAMELESS_FOLDER, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import type { Content } from '../edit/changes';
import { newPathProblem } from '../edit/staged';
import { fileSystemKey } from '../extract/exportPaths';
import { outcomesOf, type Outcome } from '../jobs/batches';
import type { Digest } from '../jobs/contentTasks';
import type { PooledJob } from '../jobs/job';
import { labelOf } from './changeLines';
import {
  isManifest,
  MANIFEST,
  MOD_FORMAT,
  MOD_VERSION,
  modFolderFinder,
  type Changes,
  type Mod,
  type ModContent,
  type ModEntry,
  type RowChange,
  type TableChanges,
  type TextLine,
} from './mod';
import { BODY, ENTRY, fieldsOf, HEAD, READING, rowLineShape, TEXT_LINE, wrongField } from './shapes';
import { words } from './words';

const MOST_LINES = 2_000_000;
const BUDGETS = {
  bytes: [256 * MiB, words.modTooMuchText],
  lines: [MOST_LINES, words.modTooManyChanges],
  entries: [LIMITS.entries, words.modTooManyChanges],
} as const;

export type ModFile = Content & { path: string; crc32?: number; problem?: Problem };

/** A zip, or the files of a folder. */
export type ModSource = { name: string } & ({ zip: SourceRef } | { files: ModFile[] });

type Shape = Parameters<typeof wrongField>[1];

interface StoredEntry
  extends
    Pick<ModEntry, 'path' | 'locale' | 'was' | 'copy'>,
    Partial<Omit<TableChanges, 'lines'>>,
    Partial<Record<'file' | 'inner' | 'texts' | 'rows' | 'exact', string>> {
  derived?: boolean;
  delete?: boolean;
}

/** Why a mod cannot speak of this path. A file whose name is unknown goes by its name's hashes. */
export const modPathProblem = (path: string): Problem | undefined =>
  namelessStemIn(path) ? undefined : newPathProblem(path);

export const namelessStemIn = (path: string): string | undefined =>
  folderOf(path) === NAMELESS_FOLDER ? /^[\da-f]{16}(?=\.\w{1,16}$)/i.exec(baseName(path))?.[0] : undefined;

const memberKey = (path: string): string => fileSystemKey(tidyPath(path));

class ModReader {
  private readonly unused: Map<string, ModFile>;
  /** Their hashes are filled in at the end, all at once. */
  readonly contents = new Map<ModContent, ModFile>();
  private readonly spent = { bytes: 0, lines: 0, entries: 0 };

  constructor(
    files: readonly ModFile[],
    private readonly signal: AbortSignal,
  ) {
    this.unused = new Map(files.map((file) => [memberKey(file.path), file]));
  }

  async manifest(folder: string, depth: number): Promise<{ stored: unknown; changes: Changes }> {
    const path = joinPath(folder, MANIFEST);
    const stored = parsed(await this.text(path), path) as { format?: unknown; version?: unknown } | null;
    if (stored?.format !== MOD_FORMAT) fail(words.modBadField, { where: path, field: 'format' });
    if (typeof stored.version === 'number' && stored.version > MOD_VERSION)
      fail(words.modTooNew, { version: String(stored.version) });
    if (stored.version !== MOD_VERSION) fail(words.modBadField, { where: path, field: 'version' });
    const { title, files } = checked<Pick<Changes, 'title'> & { files: unknown[] }>(stored, BODY, path);
    this.spend('entries', files.length);

    const [entries, labels] = [[] as ModEntry[], new Set<string>()];
    for (const [index, each] of files.entries()) {
      const where = `${path}, files[${index}]`;
      const entry = await this.entry(checked(each, ENTRY, where), folder, depth, where);
      if (labels.size === labels.add(pathKey(labelOf(entry))).size)
        fail(words.modPathTwice, { path: entry.path });
      entries.push(entry);
    }
    return { stored, changes: { title: title && { was: title.was, is: title.is }, entries } };
  }

  private async entry(stored: StoredEntry, folder: string, depth: number, where: string): Promise<ModEntry> {
    const { path, locale, was, file, copy, inner, texts, rows, key, count, gives, encoding, reading, exact } =
      stored;
    for (const each of [path, copy?.path ?? path]) {
      const objection = modPathProblem(each);
      if (objection)
        throw new ReliquaryError(
          followedBy(problem(words.modBadPath, { path: each.slice(0, 200) }), objection),
        );
    }
    if ([file, copy, stored.delete, inner, texts ?? rows].filter(Boolean).length !== 1)
      fail(words.modNoAction, { where });
    if (rows && !key) fail(words.modBadField, { where, field: 'key' });
    if (inner && depth === LIMITS.archiveNesting) fail(words.modTooDeep, { limit: depth });
    const at = (name: string): string => joinPath(folder, name);
    return {
      path: tidyPath(path),
      locale,
      was,
      file: file ? this.content(at(file)) : undefined,
      copy: copy && { path: tidyPath(copy.path), hash: copy.hash },
      isDerived: file ? stored.derived : undefined,
      isDeleted: stored.delete,
      inner: inner ? (await this.manifest(at(inner), depth + 1)).changes : undefined,
      texts: texts ? await this.lines<TextLine>(at(texts), () => TEXT_LINE) : undefined,
      table: rows
        ? {
            key: key!,
            count,
            gives,
            encoding,
            reading: reading && fieldsOf(reading, READING),
            lines: await this.lines<RowChange>(at(rows), rowLineShape),
          }
        : undefined,
      exact: exact && (texts ?? rows) ? this.content(at(exact)) : undefined,
    };
  }

  /** Each file serves once, so that a small zip cannot stand for a huge mod. */
  private take(path: string): ModFile {
    const file = this.unused.get(memberKey(path)) ?? fail(words.modFileMissing, { path: path.slice(0, 200) });
    this.unused.delete(memberKey(path));
    return file.problem ? refuseFile(file, file.problem) : file;
  }

  private content(path: string): ModContent {
    const file = this.take(path);
    const content = { content: file.content, size: file.size, hash: '' };
    this.contents.set(content, file);
    return content;
  }

  private spend(what: keyof ModReader['spent'], amount: number): void {
    const [limit, refusal] = BUDGETS[what];
    if ((this.spent[what] += amount) > limit) fail(refusal, { limit });
  }

  private async text(path: string): Promise<string> {
    this.signal.throwIfAborted();
    const file = this.take(path);
    this.spend('bytes', file.size);
    const read = async (): Promise<Uint8Array> => (await openSource(file.content)).read(0, file.size);
    const bytes = await read().catch((error: unknown) => refuseFile(file, toLocalProblem(error)));
    checkSum(file, (await loadDigests()).crc32(bytes));
    return decodeStrictly(bytes, 'utf-8')?.replace(/^\ufeff/, '') ?? fail(words.modNotUtf8, { path });
  }

  private async lines<Line>(path: string, shapeOf: (line: unknown) => Shape): Promise<Line[]> {
    const texts = (await this.text(path)).split('\n', MOST_LINES + 1);
    this.spend('lines', texts.length);
    return texts.flatMap((text, index) => {
      if (text.trim() === '') return [];
      const where = `${path}:${index + 1}`;
      const line = parsed(text, where);
      return [checked<Line>(line, shapeOf(line), where)];
    });
  }
}

function refuseFile({ path }: ModFile, cause: Problem): never {
  throw new ReliquaryError(followedBy(problem(words.modFileUnreadable, { path }), cause));
}

function checkSum({ path, crc32 }: ModFile, found: number): void {
  if (crc32 !== undefined && crc32 >>> 0 !== found >>> 0) fail(words.modDamaged, { path });
}

function parsed(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail(words.modNotJson, { where });
  }
}

function checked<Value>(value: unknown, shape: Shape, where: string): Value {
  const field = wrongField(value, shape);
  return field === undefined ? fieldsOf(value, shape) : fail(words.modBadField, { where, field });
}

async function filesOf(source: ModSource, signal: AbortSignal): Promise<ModFile[]> {
  if ('files' in source) return source.files;
  const zip = await openSource(source.zip);
  if (!isZip(await zip.read(0, Math.min(4, zip.size)))) fail(words.modNoZip);
  const files = namedMembers(await readZip(source.zip, zip, signal));
  const limit = Math.max(LIMITS.expansionFloorBytes, LIMITS.expansionRatio * zip.size);
  if (files.reduce((sum, { size }) => sum + size, 0) > limit) fail(words.modExpands, { limit });
  return files;
}

export async function readMod(source: ModSource, job: PooledJob): Promise<Mod> {
  const files = await filesOf(source, job.signal);
  // A zip that is made of a repository has it one level down.
  const manifests = files.map(({ path }) => path).filter(isManifest);
  const [folder = fail(words.modNoManifest, { name: MANIFEST }), other] = new Set(
    manifests.map(modFolderFinder(manifests)),
  );
  if (other !== undefined) fail(words.modSeveral);
  const reader = new ModReader(files, job.signal);
  const { stored, changes } = await reader.manifest(folder, 0);
  const head = checked<Pick<Mod, 'game' | 'base'>>(stored, HEAD, joinPath(folder, MANIFEST));

  const items = new Map(
    Array.from(reader.contents, ([content, file], id) => [{ ...file, id } as unknown as Item, content]),
  );
  const digest = (contents: SourceRef[]): Promise<Outcome<Digest>[]> =>
    job.runner.run('digestContents', { contents, md5: true }, job.signal);
  for await (const [item, outcome] of outcomesOf([...items.keys()], digest, job)) {
    const content = items.get(item)!;
    const file = reader.contents.get(content)!;
    if (outcome.problem) refuseFile(file, outcome.problem);
    checkSum(file, outcome.crc32);
    content.hash = outcome.md5!;
  }
  const { name, isMap, title, landmarks } = head.base;
  return {
    name: source.name,
    game: head.game,
    base: { name, isMap, title, landmarks: landmarks.map(({ path, hash }) => ({ path, hash })) },
    ...changes,
  };
}
