import type * as api from '../api';
import { localeTag } from '../base/locales';
import { baseName, pathKey, tidyPath } from '../base/paths';
import { fail, inEnglish, problem } from '../base/problems';
import { lengthWithin, type ByteSource } from '../base/source';
import { openSource } from '../containers/openSource';
import { hasContent, itemContent, itemProblem, type Item } from '../contracts/item';
import type { SavedArchive } from '../contracts/saveTypes';
import { encodePng } from '../filetypes/shared/pixels/png';
import { pathInFormat } from '../operations/convert/newFormats';
import { isDrawn } from '../operations/extract/pngPaths';
import type { PooledJob } from '../operations/jobs/job';
import { EditedArchive } from '../workspace/editedArchive';
import { newContent, type Edit, type EditReport } from '../workspace/edits';
import { verify } from '../workspace/extracting';
import { prepareSave, review, saveToBlob, type SaveRequest } from '../workspace/saving';
import { Workspace } from '../workspace/workspace';
import { refuseAny } from './refuseAny';
import { extractAll, importAll } from './roundTrip';
import { applyStrings, strings } from './strings';
import { words } from './words';

/** What only Node can do. */
export interface Disk {
  open(path: string): ByteSource;
  /** `original` is the path that the archive was opened from, which must stay as it is. */
  write(saved: SavedArchive, path: string, original: string | undefined, job: PooledJob): Promise<void>;
}

export const blobOfInput = (input: api.Bytes | string): Blob => new Blob([input as BlobPart]);

/** One archive of a workspace, by path instead of by id, and with errors instead of reports. */
export class ScriptedArchive implements api.Archive {
  #listed?: { revision: number; entries: api.Entry[] };
  #lastCall: Promise<unknown> = Promise.resolve();
  readonly #workspace: Workspace;
  readonly #opened: EditedArchive;
  readonly #disk: Disk;
  readonly #path?: string;

  constructor(workspace: Workspace, opened: EditedArchive, disk: Disk, path?: string) {
    this.#workspace = workspace;
    this.#opened = opened;
    this.#disk = disk;
    this.#path = path;
  }

  get entries(): readonly api.Entry[] {
    const { revision, listing } = this.#opened;
    if (this.#listed?.revision !== revision)
      this.#listed = { revision, entries: listing.items.filter(hasContent).map(entryOf) };
    return this.#listed.entries;
  }

  get game(): string {
    return this.#opened.saveOptions.game ?? this.#opened.archive.game.id;
  }

  read(path: string, { offset = 0, length = Infinity } = {}): Promise<Uint8Array> {
    return this.#inOrder(async () => {
      if (!(offset >= 0 && length >= 0)) throw new RangeError('A range cannot be negative.');
      const item = await this.#itemAt(path);
      const known = itemProblem(item);
      if (known) refuseAny([{ path, problem: known }]);
      const source = await openSource(itemContent(item));
      return new Uint8Array(await source.read(offset, lengthWithin(source.size, offset, length)));
    });
  }

  async write(path: string, content: api.Bytes | string): Promise<void> {
    const file = { path, ...newContent(blobOfInput(content)) };
    await this.#edit(async () => ({ kind: 'add', folder: '', files: [file], asIs: true }));
  }

  readPng(path: string, { frame }: api.PictureOptions = {}): Promise<Uint8Array> {
    return this.#inOrder(async () => {
      const request = { ...this.#opened.requestFor(await this.#itemAt(path)), frame };
      const context = { ...this.#workspace.pooled(), locate: this.#opened.locate };
      return encodePng(await (await import('../operations/files/pictures')).pictureOf(request, context));
    });
  }

  async writePicture(
    path: string,
    picture: api.Bytes,
    { format, frame }: api.WritePictureOptions = {},
  ): Promise<string[]> {
    const content = newContent(blobOfInput(picture));
    const { warnings } = await this.#edit(async () => {
      if (format === undefined) {
        const item = await this.#itemAt(path);
        if (!isDrawn(item)) fail(words.noPicture, { path });
        return { kind: 'replace', file: item.id, content: { ...content, path: 'picture.png' }, frame };
      }
      const fitting = pathInFormat(path, format);
      if (pathKey(fitting) !== pathKey(path)) fail(words.otherExtension, { path: fitting });
      return { kind: 'add', folder: '', files: [{ path, ...content }], newFormat: format };
    });
    return warnings.map((warning) => inEnglish(warning.problem));
  }

  extract(...input: Parameters<api.Archive['extract']>): Promise<api.Note[]> {
    return this.#inOrder(() => extractAll(this.#workspace, this.#opened, ...input));
  }

  importFiles(...input: Parameters<api.Archive['importFiles']>): Promise<api.ImportResult> {
    return this.#inOrder(() => importAll(this.#workspace, this.#opened, ...input));
  }

  async rename(path: string, newPath: string): Promise<void> {
    await this.#edit(async () => ({
      kind: 'move',
      moves: [{ id: (await this.#itemAt(path)).id, path: newPath }],
    }));
  }

  async delete(path: string): Promise<void> {
    await this.#edit(async () => ({ kind: 'delete', files: [(await this.#itemAt(path)).id] }));
  }

  strings(options: api.StringsOptions = {}): Promise<string> {
    return this.#inOrder(() => strings(this.#workspace, this.#opened.id, options));
  }

  applyStrings(csv: api.Bytes | string): Promise<api.StringsReport> {
    const blob = blobOfInput(csv);
    return this.#inOrder(() => applyStrings(this.#workspace, this.#opened.id, blob));
  }

  verify(): Promise<api.Verification> {
    return this.#inOrder(async () => {
      const { checked, withChecksums, faults, failures } = await verify(
        this.#workspace,
        this.#opened,
        this.#workspace.pooled(),
      );
      const damage = [
        ...faults.map((fault) => ({ message: inEnglish(fault) })),
        ...failures.map(({ path, problem }) => ({ path, message: inEnglish(problem) })),
      ];
      return { sound: damage.length === 0, checked, withChecksums, damage };
    });
  }

  save(options: api.SaveOptions = {}): Promise<Blob> {
    return this.#inOrder(async () => saveToBlob(this.#workspace, await this.#reviewed(options)));
  }

  saveTo(path: string, options: api.SaveOptions = {}): Promise<void> {
    return this.#inOrder(async () => {
      const saved = await prepareSave(
        this.#workspace,
        await this.#reviewed(options, baseName(tidyPath(path))),
      );
      await this.#disk.write(saved, path, this.#path, this.#workspace.pooled());
    });
  }

  async #reviewed({ onWarning, ...options }: api.SaveOptions, fileName?: string): Promise<SaveRequest> {
    const request = { id: this.#opened.id, options: { ...options, fileName } };
    const { refusals, warnings, notes } = await review(this.#workspace, request);
    refuseAny(refusals);
    for (const advice of [...warnings, ...notes]) onWarning?.(inEnglish(advice));
    return request;
  }

  #inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastCall.then(work);
    this.#lastCall = result.catch(() => undefined);
    return result;
  }

  #edit(make: () => Promise<Edit>): Promise<EditReport> {
    return this.#inOrder(async () => {
      const report = await this.#workspace.edit(this.#opened.id, await make());
      refuseAny(report.problems);
      refuseAny(report.ignored.map((path) => ({ path, problem: problem(words.notStored) })));
      return report;
    });
  }

  async #itemAt(path: string): Promise<Item> {
    const [found] = await this.#workspace.locator(this.#opened.id, { alone: true })(path);
    return found ? this.#opened.listing.itemAt(found.path)! : fail(words.noSuchFile, { path });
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
