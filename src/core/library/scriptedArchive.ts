import type * as api from '../api';
import { concatBytes } from '../base/bytes';
import type { FileProblem } from '../base/job';
import { localeTag } from '../base/locales';
import { baseName, pathKey, tidyPath } from '../base/paths';
import { fail, inEnglish, problem, ReliquaryError } from '../base/problems';
import { Queue } from '../base/queue';
import { lengthWithin } from '../base/source';
import { openSource } from '../containers/openSource';
import type { ExtractTarget } from '../contracts/extractTarget';
import { hasContent, itemContent, itemProblem, type Item } from '../contracts/item';
import type { Finding } from '../contracts/rules';
import type { SourceRef } from '../contracts/sourceRef';
import type { SavedArchive } from '../contracts/writer';
import { encodePng } from '../filetypes/shared/pixels/png';
import type { ExtractReport } from '../operations/extract/extract';
import { pathInFormat } from '../operations/convert/newFormats';
import { isClutter } from '../operations/edit/staged';
import { manifestCsv, manifestOf } from '../operations/extract/manifest';
import { isDrawn } from '../operations/extract/pngPaths';
import { openRequest } from '../operations/files/openRequest';
import type { PooledJob, Runner } from '../operations/jobs/job';
import type { ModSource } from '../operations/mods/readMod';
import { findingLine, inBrief, plainFinding } from '../operations/rules/findings';
import { linesOf } from '../operations/translate/repeats';
import { textsCsv, type RowNote } from '../operations/translate/textsCsv';
import { plainVerification } from '../operations/verify/plainVerification';
import type { Extraction } from '../workspace/batches';
import { blobOfSave, currentListing } from '../workspace/deriving';
import type { DocumentId } from '../workspace/editedArchive';
import { newContent, type Edit, type EditReport } from '../workspace/edits';
import type { ExtractRequest } from '../workspace/extracting';
import { facadeOf, type Facade } from '../workspace/jobs';
import { forLookingUp } from '../workspace/opening';
import type { SaveJob } from '../workspace/saving';
import { openAside } from '../workspace/sides';
import { Workspace } from '../workspace/workspace';
import {
  blobOf,
  checkCallback,
  checkPath,
  filesOf,
  listOf,
  optionsOf,
  refOf,
  refuseArgument,
} from './arguments';
import { applyMods, modSourcesOf, saveMod } from './mods';
import { changesFor, fieldsOf, objectOf, objectRef } from './objects';
import { KeyedTable } from './tables';
import { words } from './words';
import { outOfZip } from './zips';

/** What differs between Node and a browser. */
export interface Platform {
  runner: Runner;
  open(path: string): SourceRef;
  /** A mod's zip or folder. */
  mod(path: string): ModSource;
  /** A folder, a zip or a manifest. */
  extraction(path: string): Extraction;
  /** `original` is the path that the archive was opened from, which must stay as it is. */
  folder(path: string, original: string | undefined, overwrite?: boolean): ExtractTarget;
  write(saved: SavedArchive, path: string, original: string | undefined, job: PooledJob): Promise<void>;
}

export const sourceOf = (platform: Platform, input: api.Bytes | string, name: string): SourceRef =>
  typeof input === 'string' ? platform.open(input) : refOf(input, name);

/** With its file's name, where it has one. */
export function archiveOf(
  platform: Platform,
  input: api.Bytes | string,
  argument: string,
): { ref: SourceRef; name: string } {
  const ref = sourceOf(platform, input, argument);
  return {
    ref,
    name: baseName(tidyPath(typeof input === 'string' ? input : ((input as File).name ?? 'archive'))),
  };
}

export function refuseAny([first]: readonly FileProblem[]): void {
  if (!first) return;
  const error = new ReliquaryError(first.problem);
  throw Object.assign(error, { message: `${first.path}: ${error.message}` });
}

const notesOf = (files: FileProblem[]): api.Note[] =>
  files.map(({ path, problem }) => ({ path, message: inEnglish(problem) }));

/** One archive of a workspace, by path instead of by id, and with errors instead of reports. */
export class ScriptedArchive implements api.Archive {
  #listed?: { items: Item[]; entries: api.Entry[] };
  readonly #calls = new Queue();
  readonly #workspace: Workspace;
  readonly #jobs: Facade;
  readonly #job: PooledJob;
  readonly #id: DocumentId;
  readonly #platform: Platform;
  readonly #path?: string;

  constructor(workspace: Workspace, id: DocumentId, platform: Platform, path?: string) {
    this.#workspace = workspace;
    this.#jobs = facadeOf(workspace);
    this.#job = workspace.pooled();
    this.#id = id;
    this.#platform = platform;
    this.#path = path;
  }

  get entries(): readonly api.Entry[] {
    const { items } = this.#workspace.listing(this.#id);
    if (this.#listed?.items !== items)
      this.#listed = { items, entries: items.filter(hasContent).map(entryOf) };
    return this.#listed.entries;
  }

  get game(): string {
    return this.#workspace.archive(this.#id).game.id;
  }

  async read(path: string, range?: { offset?: number; length?: number }): Promise<Uint8Array> {
    const { offset = 0, length = Infinity } = optionsOf(range);
    return this.#calls.run(async () => {
      if (!(offset >= 0 && length >= 0)) throw new RangeError('A range cannot be negative.');
      if (offset % 1 || length % 1) throw new RangeError('A range counts whole bytes.');
      const item = await this.#currentItemAt(path);
      const known = itemProblem(item);
      if (known) refuseAny([{ path, problem: known }]);
      const source = await openSource(itemContent(item));
      return new Uint8Array(await source.read(offset, lengthWithin(source.size, offset, length)));
    });
  }

  async write(path: string, content: api.Bytes | string): Promise<void> {
    const file = { path: checkPath(path), ...newContent(blobOf(content, 'content')) };
    await this.#edit(() => ({ kind: 'add', folder: '', files: [file], asIs: true }));
  }

  async readPng(path: string, options?: api.PictureOptions): Promise<Uint8Array> {
    const { frame } = optionsOf(options);
    return this.#calls.run(async () => {
      const request = { ...this.#workspace.requestFor(await this.#currentItemAt(path)), frame };
      const context = { ...this.#job, locate: this.#workspace.locator(this.#id) };
      return encodePng(await (await import('../operations/files/pictures')).pictureOf(request, context));
    });
  }

  async writePicture(path: string, picture: api.Bytes, options?: api.WritePictureOptions): Promise<string[]> {
    const { format, frame } = optionsOf(options);
    const content = newContent(blobOf(picture, 'picture'));
    const { warnings } = await this.#edit(() => {
      if (format === undefined) {
        const item = this.#itemAt(path);
        if (!isDrawn(item)) fail(words.noPicture, { path });
        return { kind: 'replace', file: item.id, content: { ...content, path: 'picture.png' }, frame };
      }
      const fitting = pathInFormat(checkPath(path), format);
      if (pathKey(fitting) !== pathKey(path)) fail(words.otherExtension, { path: fitting });
      return { kind: 'add', folder: '', files: [{ path, ...content }], newFormat: format };
    });
    return warnings.map((warning) => inEnglish(warning.problem));
  }

  /** It gives up its turn once it has chosen its files, so that `write` can use the archive. */
  async extract(...[write, options]: Parameters<api.Archive['extract']>): Promise<api.Note[]> {
    checkCallback(write, 'write');
    const { png } = optionsOf(options);
    const endTurn = await this.#calls.hold();
    async function hand(path: string, bytes: Uint8Array): Promise<void> {
      endTurn();
      await write(path, bytes);
    }
    const target: ExtractTarget = {
      add: ({ path }, bytes) => hand(path, bytes.slice()),
      async addStream({ path }, chunks) {
        const parts: Uint8Array[] = [];
        for await (const chunk of chunks) parts.push(chunk);
        await hand(path, concatBytes(parts));
      },
    };
    const { failures, unconverted, warnings } = await this.#extract(target, png).finally(endTurn);
    return notesOf([...failures, ...unconverted, ...warnings]);
  }

  async extractTo(...[folder, options]: Parameters<api.Archive['extractTo']>): Promise<api.ExtractResult> {
    const { png, overwrite } = optionsOf(options);
    if (typeof folder !== 'string') refuseArgument('folder', 'string', folder);
    const { written, skipped, failures, unconverted, warnings } = await this.#calls.run(() =>
      this.#extract(this.#platform.folder(folder, this.#path, overwrite), png),
    );
    return { written, skipped, failed: notesOf(failures), warnings: notesOf([...unconverted, ...warnings]) };
  }

  #extract(target: ExtractTarget, png?: boolean): Promise<ExtractReport> {
    const request: ExtractRequest = { parts: [{ id: this.#id, name: '', scope: 'all' }], png };
    return this.#jobs.extract(request, { ...this.#job, target });
  }

  async importFiles(
    ...[incoming, options]: Parameters<api.Archive['importFiles']>
  ): Promise<api.ImportResult> {
    const { deleteMissing, asIs } = optionsOf(options);
    const files = filesOf(incoming).map(([path, content]) => ({
      path: tidyPath(path),
      ...newContent(content),
    }));
    const command = {
      kind: 'import',
      files,
      deleteMissing,
      asIs,
      fromTopLevel: true,
    } as const;
    const { counts, unchanged, ignored, warnings, problems } = await this.#calls.run(() =>
      this.#jobs.edit({ id: this.#id, command }, this.#job),
    );
    for (const path of ignored.filter(isClutter)) warnings.push({ path, problem: problem(words.notStored) });
    const { add: added, replace: replaced, delete: deleted } = counts;
    return { added, replaced, deleted, unchanged, warnings: notesOf(warnings), refused: notesOf(problems) };
  }

  async rename(path: string, newPath: string): Promise<void> {
    await this.#edit(() => ({
      kind: 'move',
      moves: [{ id: this.#itemAt(path).id, path: checkPath(newPath, 'newPath') }],
    }));
  }

  async delete(path: string): Promise<void> {
    await this.#edit(() => ({ kind: 'delete', files: [this.#itemAt(path).id] }));
  }

  async strings(options?: api.StringsOptions): Promise<string> {
    const { onWarning, ...selection } = optionsOf(options);
    return this.#calls.run(async () => {
      const { rows, problems } = await this.#jobs.listTexts({ id: this.#id }, this.#job);
      for (const { path, message } of notesOf(problems)) onWarning?.(`${path}: ${message}`);
      return textsCsv(linesOf(rows, selection));
    });
  }

  async applyStrings(input: api.Bytes | string, options?: api.CsvOptions): Promise<api.StringsReport> {
    const { encoding } = optionsOf(options);
    const [id, csv] = [this.#id, refOf(input, 'csv')];
    const noteOf = ({ row, path, problem }: RowNote): api.RowNote => ({
      row,
      original: path,
      message: inEnglish(problem),
    });
    return this.#calls.run(async () => {
      const { changes, refused, unmatched, warnings } = await this.#jobs.readTranslations(
        { id, csv, encoding: typeof input === 'string' ? undefined : encoding },
        this.#job,
      );
      refuseAny(refused.map(({ row, problem }) => ({ path: `Row ${row}`, problem })));
      await this.#jobs.edit({ id, command: { kind: 'texts', changes } }, this.#job);
      return { changed: changes.length, unmatched: unmatched.map(noteOf), warnings: warnings.map(noteOf) };
    });
  }

  async applyMods(...[mods, options]: Parameters<api.Archive['applyMods']>): Promise<api.ModReport> {
    const [sources, { prefer }] = [modSourcesOf(mods, this.#platform.mod), optionsOf(options)];
    return this.#calls.run(() => applyMods(this.#jobs, this.#id, sources, prefer, this.#job));
  }

  async saveMod(options?: api.SaveModOptions): Promise<Blob> {
    const { base: input, onWarning } = optionsOf(options);
    const ref =
      typeof input === 'string'
        ? this.#platform.open(input)
        : input === undefined
          ? input
          : refOf(input, 'base');
    const hear = (leftOut: FileProblem[]): void =>
      onWarning
        ? notesOf(leftOut).forEach(({ path, message }) => onWarning(`${path}: ${message}`))
        : refuseAny(leftOut);
    return this.#calls.run(() => saveMod(this.#jobs, this.#id, ref && { input, ref }, hear, this.#job));
  }

  info(): Promise<api.ArchiveInfo> {
    return this.#calls.run(() => this.#jobs.info({ id: this.#id }, this.#job));
  }

  readTable(path: string): Promise<api.Table> {
    return this.#calls.run(async () => (await this.#tableAt(path)).whole());
  }

  readRow(path: string, key: api.RowKey): Promise<Record<string, string>> {
    return this.#calls.run(async () => (await this.#tableAt(path)).row(key));
  }

  async setCells(path: string, changes: readonly api.CellChange[]): Promise<void> {
    const given = listOf(changes, 'changes').map((change) => ({ ...change }));
    await this.#edit(async () => (await this.#tableAt(path)).editFor(given, this.#itemAt(path).id));
  }

  async #tableAt(path: string): Promise<KeyedTable> {
    const item = await this.#currentItemAt(path);
    const file = await openRequest(this.#workspace.requestFor(item), this.#workspace.locator(this.#id));
    if (!file.type?.views?.includes('table')) fail(words.noTable, { path });
    return new KeyedTable(await file.decode('table'), path);
  }

  objects(): Promise<api.GameObject[]> {
    return this.#calls.run(async () =>
      (await this.#jobs.listObjects({ id: this.#id }, this.#job)).objects.map(objectOf),
    );
  }

  async readFields(kind: string, id: string): Promise<api.Fields> {
    const input = { id: this.#id, object: objectRef(kind, id) };
    return this.#calls.run(async () =>
      fieldsOf(
        await this.#jobs.listObjects(input, this.#job),
        input.object,
        await this.#jobs.describeObject(input, this.#job),
      ),
    );
  }

  async setFields(...[kind, id, fields, options]: Parameters<api.Archive['setFields']>): Promise<void> {
    const [changes, { pastLimits }] = [changesFor(objectRef(kind, id), fields), optionsOf(options)];
    await this.#edit(() => ({ kind: 'objects', changes, pastLimits }));
  }

  async createObject(kind: string, base: string, options?: { name?: string }): Promise<string> {
    const [input, { name }] = [{ id: this.#id, base: objectRef(kind, base) }, optionsOf(options)];
    let id = '';
    await this.#edit(async () => {
      id = await this.#jobs.freeObjectId(input, this.#job);
      return { kind: 'objects', changes: [{ action: 'create', kind, id, base, name }] };
    });
    return id;
  }

  async verify(options?: { against?: api.Bytes | string }): Promise<api.Verification> {
    const [id, { against: input }] = [this.#id, optionsOf(options)];
    const against =
      typeof input === 'string'
        ? this.#platform.extraction(input)
        : input === undefined
          ? input
          : { name: (input as File).name ?? 'the other', file: refOf(input, 'against') };
    return this.#calls.run(async () => {
      const compared = against && (await this.#jobs.verifyAgainst({ ids: [id], against }, this.#job));
      return plainVerification(await this.#jobs.verify({ id }, this.#job), compared?.agreements[0]);
    });
  }

  manifest(): Promise<string> {
    return this.#calls.run(async () => {
      const items = await this.#jobs.listFiles({ id: this.#id }, this.#job);
      return manifestCsv(await manifestOf(items, this.#job));
    });
  }

  readCsv(path: string): Promise<string> {
    return this.#calls.run(async () =>
      this.#jobs.tableCsv({ id: this.#id, file: (await this.#currentItemAt(path)).id }, this.#job),
    );
  }

  async check(options?: api.CheckOptions): Promise<api.Finding[]> {
    const { base, with: others = [] } = optionsOf(options);
    const [id, workspace, job] = [this.#id, this.#workspace, this.#job];
    const original = base === undefined ? undefined : archiveOf(this.#platform, base, 'base');
    return this.#runWith(others, async () => {
      const { name, game } = workspace.archive(id);
      const aside = original && (await openAside((await outOfZip(original, job)).ref, name, job, game));
      return (await this.#jobs.check({ id, base: aside, all: !aside }, job)).map(plainFinding);
    });
  }

  /** Has the game's other archives open for as long as the work takes. */
  #runWith<Result>(others: (File | string)[], work: () => Promise<Result>): Promise<Result> {
    const beneath = listOf(others, 'with').map((other) => archiveOf(this.#platform, other, 'with[n]'));
    const job = this.#job;
    return this.#calls.run(async () => {
      const opened: DocumentId[] = [];
      try {
        for (const other of beneath)
          opened.push(await this.#jobs.open(await forLookingUp(await outOfZip(other, job)), job));
        return await work();
      } finally {
        for (const other of opened) this.#workspace.close(other);
      }
    });
  }

  async save(options?: api.SaveOptions): Promise<Blob> {
    let blob!: Blob;
    await this.#save(optionsOf(options), async (saved) => void (blob = await blobOfSave(saved, this.#job)));
    return blob;
  }

  async saveTo(path: string, options?: api.SaveOptions): Promise<void> {
    const deliver = (saved: SavedArchive): Promise<void> =>
      this.#platform.write(saved, path, this.#path, this.#job);
    return this.#save({ ...optionsOf(options), fileName: baseName(tidyPath(checkPath(path))) }, deliver);
  }

  #save(
    { onWarning, with: others = [], ...options }: api.SaveOptions & { fileName?: string },
    deliver: SaveJob['deliver'],
  ): Promise<void> {
    function tell(findings: Finding[], isNote: boolean): void {
      for (const finding of inBrief(findings))
        if ((finding.level === 'note') === isNote) onWarning?.(findingLine(finding));
    }
    const confirm = async (findings: Finding[]): Promise<boolean> => (tell(findings, false), true);
    return this.#runWith(others, async () => {
      const { findings, fileName } = await this.#jobs.save(
        { id: this.#id, options },
        { ...this.#job, confirm, deliver },
      );
      refuseAny(
        findings.flatMap(({ stopsSave, at, problem }) =>
          stopsSave ? { path: at?.path ?? fileName, problem } : [],
        ),
      );
      tell(findings, true);
    });
  }

  #edit(make: () => Edit | Promise<Edit>): Promise<EditReport> {
    return this.#calls.run(async () => {
      const report = await this.#jobs.edit({ id: this.#id, command: await make() }, this.#job);
      refuseAny(report.problems);
      refuseAny(report.ignored.map((path) => ({ path, problem: problem(words.notStored) })));
      return report;
    });
  }

  #itemAt(path: string): Item {
    return (
      this.#workspace.nearestItems(this.#id, checkPath(path), { alone: true })[0]?.item ??
      fail(words.noSuchFile, { path })
    );
  }

  async #currentItemAt(path: string): Promise<Item> {
    await currentListing(this.#workspace, this.#id);
    return this.#itemAt(path);
  }
}

function entryOf(item: Item): api.Entry {
  const [found, locale] = [itemProblem(item), localeTag(item.entry?.locale ?? 0)];
  return {
    path: item.path,
    size: item.size,
    ...(locale && { locale }),
    ...(item.change && { change: item.change as api.Entry['change'] }),
    ...(found && { problem: inEnglish(found) }),
  };
}
