import { joinCrc32 } from '../../base/digests';
import type { FileProblem } from '../../base/job';
import { extensionOf } from '../../base/paths';
import { toLocalProblem, type Problem } from '../../base/problems';
import { CHUNK_BYTES, chunksOf } from '../../base/source';
import { openSource } from '../../containers/openSource';
import { localHeaderBytes } from '../../containers/zip/records';
import { ZipWriter } from '../../containers/zip/zipWriter';
import { FileFailure, type ExtractTarget, type OutputFile } from '../../contracts/extractTarget';
import { hasContent, itemContent, itemProblem, type Item } from '../../contracts/item';
import type { SourceRef } from '../../contracts/sourceRef';
import { batchesOf } from '../jobs/batches';
import { checkExpansion } from '../jobs/expansion';
import { inOrder, type PooledJob, type TaskOutput } from '../jobs/job';
import { recordFindings, recordProblem } from '../jobs/survey';
import { digestItems, recordedMismatch } from '../verify/verify';
import { pieceOf, type Delivery, type Extracted, type Piece, type WantedFile } from './tasks';

export interface ExtractOptions {
  /** Where the files go that are to be converted. */
  convertedPaths?: ReadonlyMap<Item, string>;
  /** Turns one of those into another, or returns undefined to leave it as it is. A path that lacks `extension` gets it added. */
  convert?(item: Item): Promise<{ bytes: Uint8Array; warning?: Problem; extension?: string } | undefined>;
  onWritten?(item: Item): void;
}

export interface ExtractReport {
  written: number;
  bytes: number;
  skipped: string[];
  failures: FileProblem[];
  /** About files that were written all the same. */
  warnings: FileProblem[];
  /** Files that were written as they are, since they could not be converted. */
  unconverted: FileProblem[];
}

class UnreadableItem extends FileFailure {}

/** Chained sectors, and PKWARE's as deflate, take a little more room than they do in the archive. */
const ZIP_GROWTH = 1.25;

const storedSizeOf = ({ size, content, entry }: Item): number => (content ? size : entry!.storedSize);

/** Each read and each chunk of a download costs a browser much, so a zip's batches go by their packed size. */
const weightInZip = (item: Item): number => Math.min(item.size, Math.max(item.size / 3, storedSizeOf(item)));

type Batch = TaskOutput<'extractBatch'> & { items: Item[]; files: WantedFile[] };

const sizeOf = (items: readonly Item[]): number => items.reduce((sum, item) => sum + item.size, 0);

/** After an error no more work is started, and it is thrown once the work under way has ended. */
async function inLanes<Input>(
  inputs: Input[],
  count: number,
  work: (input: Input) => Promise<void>,
): Promise<void> {
  const shared = (function* () {
    yield* inputs;
  })();
  const lanes = Array.from({ length: count }, async () => {
    for (const input of shared) await work(input);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

class Extraction {
  readonly report: ExtractReport = {
    written: 0,
    bytes: 0,
    skipped: [],
    failures: [],
    warnings: [],
    unconverted: [],
  };
  private readonly delivery: Delivery;
  private done = 0;
  private total = 0;

  constructor(
    private readonly paths: ReadonlyMap<Item, string>,
    private readonly target: ExtractTarget | ZipWriter,
    private readonly job: PooledJob,
    private readonly options: ExtractOptions,
  ) {
    this.delivery = target instanceof ZipWriter ? 'zip' : target.prepare ? 'disk' : 'bytes';
  }

  async run(): Promise<void> {
    const items = await this.itemsToRead();
    this.total = sizeOf(items);
    const converted = await this.convert(items.filter((item) => this.options.convertedPaths?.has(item)));
    const batches = batchesOf(
      items.filter((item) => !converted.has(item)),
      this.delivery === 'zip' ? weightInZip : undefined,
    );
    const underWay = new Set<Promise<Batch>>();
    const start = (batch: Item[]): Promise<Batch> => {
      const started = this.start(batch).finally(() => underWay.delete(started));
      underWay.add(started);
      return started;
    };
    try {
      for await (const [asked, batch] of inOrder(batches, start, this.job)) {
        const doneAfter = this.done + sizeOf(asked);
        await this.finish(batch);
        this.advance(doneAfter - this.done);
      }
    } finally {
      // A job that has failed must not go on writing files.
      if (this.delivery === 'disk') await Promise.allSettled(underWay);
    }
  }

  private async itemsToRead(): Promise<Item[]> {
    const wanted = [...this.paths.keys()].filter(hasContent);
    await checkExpansion(wanted, this.job);
    const items: Item[] = [];
    for (const item of wanted) {
      const known = itemProblem(item);
      this.job.signal.throwIfAborted();
      if (known) this.fail(item, known);
      else if (!(await this.skips(this.options.convertedPaths?.get(item) ?? this.paths.get(item)!)))
        items.push(item);
    }
    return items;
  }

  private async skips(path: string): Promise<boolean> {
    if (this.target instanceof ZipWriter || !(await this.target.exists?.(path))) return false;
    this.report.skipped.push(path);
    return true;
  }

  /** Returns the items that are dealt with. The others are to be written as they are. */
  private async convert(items: Item[]): Promise<Set<Item>> {
    const dealtWith = new Set(items);
    // A converter heeds no checksum, and does not tell a damaged entry from a damaged picture.
    const digests = await digestItems(items, false, { ...this.job, report() {} });
    const convert = async (item: Item): ReturnType<NonNullable<ExtractOptions['convert']>> =>
      digests.get(item)!.problem
        ? undefined
        : this.options.convert!(item).catch((error: unknown) => {
            this.report.unconverted.push({ path: this.paths.get(item)!, problem: toLocalProblem(error) });
            return undefined;
          });
    for await (const [item, result] of inOrder(items, convert, this.job)) {
      const [digest, planned] = [digests.get(item)!, this.options.convertedPaths!.get(item)!];
      const path =
        result?.extension && result.extension !== extensionOf(planned)
          ? `${planned}.${result.extension}`
          : planned;
      if (digest.problem) this.fail(item, digest.problem);
      else if (result) {
        const { modified, crc32 } = this.wanted(item);
        await this.attempt(item, async () => {
          await this.target.add({ path, size: result.bytes.length, modified }, result.bytes);
          if (result.warning) this.report.warnings.push({ path, problem: result.warning });
          this.succeed(item, digest, crc32);
        });
      } else if (!(await this.skips(this.paths.get(item)!))) dealtWith.delete(item);
      if (dealtWith.has(item)) this.advance(item.size);
    }
    this.report.unconverted.sort((a, b) => (a.path < b.path ? -1 : 1));
    return dealtWith;
  }

  private wanted(item: Item): WantedFile {
    const { modified, crc32 } = item.content
      ? ({} as Partial<WantedFile>)
      : item.archive.recorded(item.entry!);
    const now = this.target instanceof ZipWriter ? this.target.startedAt : undefined;
    return { content: itemContent(item), path: this.paths.get(item)!, modified: modified ?? now, crc32 };
  }

  private async start(asked: Item[]): Promise<Batch> {
    const { target, delivery } = this;
    const [items, files]: [Item[], WantedFile[]] = [[], []];
    let expectedBytes = 0;
    for (const item of asked) {
      const file = this.wanted(item);
      try {
        if (target instanceof ZipWriter) {
          expectedBytes +=
            localHeaderBytes(file.path) + Math.min(item.size, Math.ceil(storedSizeOf(item) * ZIP_GROWTH));
        } else if (target.prepare) file.path = target.prepare(file.path);
        else expectedBytes += item.size;
        items.push(item);
        files.push(file);
      } catch (error) {
        this.noteFailure(item, error);
      }
    }
    const input = { files, delivery, expectedBytes };
    return { items, files, ...(await this.job.runner.run('extractBatch', input, this.job.signal)) };
  }

  private async finish({ items, files, bytes, outcomes }: Batch): Promise<void> {
    const { target } = this;
    if (target instanceof ZipWriter) {
      const entries = outcomes.flatMap((read, index) => {
        if (read.problem || read.length === undefined) return [];
        const [{ path, modified }, { size, crc32, deflatedSize }] = [files[index], read];
        return { path, size, crc32: crc32!, deflatedSize, modified: modified! };
      });
      await target.addEntries(entries, bytes);
    }
    const write = (index: number, whole?: Uint8Array): Promise<void> =>
      this.attempt(items[index], async () => {
        const [item, read, wanted] = [items[index], outcomes[index] as Extracted, files[index]];
        const file = { path: this.paths.get(item)!, size: read.size, modified: wanted.modified };
        await (whole ? target.add(file, whole) : this.stream(file, wanted, read));
        this.succeed(item, read, wanted.crc32);
      });
    const held: [index: number, whole: Uint8Array][] = [];
    let end = 0;
    for (const [index, read] of outcomes.entries()) {
      if (read.problem) this.fail(items[index], read.problem);
      else if (read.unwritten) this.noteFailure(items[index], new FileFailure(read.unwritten));
      else if (read.length === undefined) await write(index);
      else if (this.delivery === 'bytes') held.push([index, bytes.subarray(end, (end += read.length))]);
      else this.succeed(items[index], read, files[index].crc32);
    }
    await inLanes(held, (target as ExtractTarget).concurrency ?? 1, (file) => write(...file));
  }

  private async stream(file: OutputFile, { content, crc32 }: WantedFile, read: Extracted): Promise<void> {
    const needsCrc32 = crc32 !== undefined || this.delivery === 'zip';
    const pieces = this.observed(this.pieces(content, read, needsCrc32), read);
    if (this.target instanceof ZipWriter) return this.target.addStream(file, pieces);
    async function* chunks(): AsyncGenerator<Uint8Array> {
      for await (const { bytes } of pieces) yield bytes;
    }
    await this.target.addStream(file, chunks());
  }

  private async *pieces(
    content: SourceRef,
    { size, step }: Extracted,
    needsCrc32: boolean,
  ): AsyncGenerator<Piece> {
    const { runner, signal } = this.job;
    const [length, asBlocks] = [step ?? CHUNK_BYTES, this.delivery === 'zip'];
    const requests = Array.from({ length: Math.ceil(size / length) }, (_, index) => ({
      offset: index * length,
      length,
      asBlocks,
      needsCrc32,
    }));
    if (step) {
      const key = String(Math.random());
      // Huge sectors make huge ranges, so fewer are under way.
      const concurrency = Math.ceil((runner.concurrency * CHUNK_BYTES) / step);
      const ranges = inOrder(
        requests,
        (request) => runner.run('extractRange', { ...request, key, content }, signal),
        { ...this.job, runner: { ...runner, concurrency } },
      );
      for await (const [, piece] of ranges) yield piece;
      return;
    }
    const source = await openSource(content);
    const reused = asBlocks ? source.deflated : undefined;
    for (const request of requests) {
      signal.throwIfAborted();
      // A stream that is reused is decoded only for its checksum.
      const piece = await pieceOf(source, reused ? { ...request, asBlocks: false } : request);
      yield reused ? { ...piece, bytes: new Uint8Array() } : piece;
    }
    if (reused) for await (const bytes of chunksOf(reused, signal)) yield { bytes, plainLength: 0, crc32: 0 };
  }

  /** Adds up in `read` what the pieces show. */
  private async *observed(pieces: AsyncIterable<Piece>, read: Extracted): AsyncGenerator<Piece> {
    try {
      for await (const piece of pieces) {
        read.crc32 = joinCrc32(read.crc32 ?? 0, piece.crc32, piece.plainLength);
        read.warning ??= piece.warning;
        if (piece.codec && piece.codec !== 'stored') read.codec = piece.codec;
        this.advance(piece.plainLength);
        yield piece;
      }
    } catch (error) {
      throw new UnreadableItem(toLocalProblem(error));
    }
  }

  private async attempt(item: Item, write: () => Promise<void>): Promise<void> {
    this.job.signal.throwIfAborted();
    await write().catch((error: unknown) => this.noteFailure(item, error));
  }

  private noteFailure(item: Item, error: unknown): void {
    if (!(error instanceof FileFailure)) throw error;
    if (error instanceof UnreadableItem) recordProblem(item, error.problem);
    this.report.failures.push({ path: this.paths.get(item)!, problem: error.problem });
  }

  private advance(bytes: number): void {
    this.done += bytes;
    this.job.report({ done: Math.min(this.done, this.total), total: this.total, unit: 'bytes' });
  }

  private succeed(item: Item, read: Extracted, recordedCrc32: number | undefined): void {
    const { crc32, codec } = read;
    recordFindings(item, read);
    this.report.written++;
    this.report.bytes += read.size;
    const differs = recordedCrc32 !== undefined && recordedCrc32 !== crc32;
    const warning = read.warning ?? (differs ? recordedMismatch(item, { crc32: crc32!, codec }) : undefined);
    if (warning) this.report.warnings.push({ path: this.paths.get(item)!, problem: warning });
    this.options.onWritten?.(item);
  }

  private fail(item: Item, problem: Problem): void {
    recordProblem(item, problem);
    this.report.failures.push({ path: this.paths.get(item)!, problem });
  }
}

/** Extracts each item to its path. One that cannot be read is reported, and the others go on. */
export async function extractItems(
  paths: ReadonlyMap<Item, string>,
  target: ExtractTarget | ZipWriter,
  job: PooledJob,
  options: ExtractOptions = {},
): Promise<ExtractReport> {
  const extraction = new Extraction(paths, target, job, options);
  await extraction.run();
  return extraction.report;
}
