import { hasContent, itemContent, itemProblem, type Item } from '../../contracts/item';
import { openSource } from '../../containers/openSource';
import { loadDigests, runningCrc32 } from '../../base/digests';
import { CHUNK_BYTES, chunksOf } from '../../base/source';
import { ReliquaryError, toLocalProblem, type Problem } from '../../base/problems';
import { batchesOf } from '../jobs/batches';
import type { ReadContent } from '../jobs/contentTasks';
import { checkExpansion } from '../jobs/expansion';
import { inOrder, type PooledJob, type TaskOutput } from '../jobs/job';
import type { FileProblem } from '../../base/job';
import { recordFindings, recordProblem } from '../jobs/survey';
import { recordedMismatch } from '../verify/verify';
import type { ExtractTarget, OutputFile } from '../../contracts/extractTarget';

export interface ExtractOptions {
  /** Where the files go that are to be converted. */
  convertedPaths?: ReadonlyMap<Item, string>;
  /** Turns one of those into another, or returns undefined to leave it as it is. */
  convert?(item: Item): Promise<{ bytes: Uint8Array; warning?: Problem } | undefined>;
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

/** Thrown where one file cannot be written but the others can. Any other error of a target ends the job. */
export class FileFailure extends ReliquaryError {}

class UnreadableItem extends FileFailure {}

type ReadBatch = TaskOutput<'readContents'>;

class Extraction {
  readonly report: ExtractReport = {
    written: 0,
    bytes: 0,
    skipped: [],
    failures: [],
    warnings: [],
    unconverted: [],
  };
  private done = 0;
  private total = 0;

  constructor(
    private readonly paths: ReadonlyMap<Item, string>,
    private readonly target: ExtractTarget,
    private readonly job: PooledJob,
    private readonly options: ExtractOptions,
  ) {}

  async run(): Promise<void> {
    const items = await this.itemsToRead();
    this.total = items.reduce((sum, item) => sum + item.size, 0);
    for await (const [batch, read] of inOrder(batchesOf(items), (batch) => this.read(batch), this.job)) {
      const doneAfter = batch.reduce((sum, item) => sum + item.size, this.done);
      const isWhole = read.outcomes.every((outcome) => outcome.problem || outcome.at !== undefined);
      if (isWhole && this.target.batches && !this.options.convert) await this.writeAtOnce(batch, read);
      else await this.writeOneByOne(batch, read);
      this.advance(doneAfter - this.done);
    }
  }

  private read(batch: Item[]): Promise<ReadBatch> {
    const gaps = batch.map((item) => this.target.batches?.gapBefore(this.paths.get(item)!) ?? 0);
    const expectedBytes = batch.reduce((sum, item, index) => sum + gaps[index] + item.size, 0);
    const input = { contents: batch.map(itemContent), gaps, expectedBytes };
    return this.job.runner.run('readContents', input, this.job.signal);
  }

  private async writeAtOnce(batch: Item[], { bytes, outcomes }: ReadBatch): Promise<void> {
    const files = outcomes.flatMap((read, index) =>
      read.problem ? [] : Object.assign(this.fileOf(batch[index], read.size), { crc32: read.crc32! }),
    );
    await this.target.batches!.add(files, bytes);
    outcomes.forEach((read, index) =>
      read.problem ? this.fail(batch[index], read.problem) : this.succeed(batch[index], read),
    );
  }

  private async writeOneByOne(batch: Item[], { bytes, outcomes }: ReadBatch): Promise<void> {
    for (const [index, item] of batch.entries()) {
      const read = outcomes[index];
      try {
        if (read.problem) this.fail(item, read.problem);
        else
          await this.write(
            item,
            read,
            read.at === undefined ? undefined : bytes.subarray(read.at, read.at + read.size),
          );
      } catch (error) {
        if (!(error instanceof FileFailure)) throw error;
        if (error instanceof UnreadableItem) recordProblem(item, error.problem);
        this.report.failures.push({ path: this.paths.get(item)!, problem: error.problem });
      }
    }
  }

  private async itemsToRead(): Promise<Item[]> {
    const wanted = [...this.paths.keys()].filter(hasContent);
    await checkExpansion(wanted, this.job);
    const items: Item[] = [];
    for (const item of wanted) {
      const [path, known] = [
        this.options.convertedPaths?.get(item) ?? this.paths.get(item)!,
        itemProblem(item),
      ];
      this.job.signal.throwIfAborted();
      if (known) this.fail(item, known);
      else if (this.target.exists && (await this.target.exists(path))) this.report.skipped.push(path);
      else items.push(item);
    }
    return items;
  }

  private fileOf(item: Item, size: number): OutputFile {
    const modified = item.content ? undefined : item.archive.recorded(item.entry!).modified;
    return { path: this.paths.get(item)!, size, modified };
  }

  /** Without `whole`, the content is too large for a batch and is streamed. */
  private async write(item: Item, read: ReadContent, whole?: Uint8Array): Promise<void> {
    this.job.signal.throwIfAborted();
    const file = this.fileOf(item, read.size);
    const path = this.options.convertedPaths?.get(item);
    const note = (error: unknown): void =>
      void this.report.unconverted.push({ path: file.path, problem: toLocalProblem(error) });
    const converted = path && (await this.options.convert!(item).catch(note));
    if (path && !converted && (await this.target.exists?.(file.path)))
      return void this.report.skipped.push(file.path);
    if (converted) {
      const { bytes, warning } = converted;
      await this.target.add({ ...file, path, size: bytes.length }, bytes, (await loadDigests()).crc32(bytes));
      if (warning) this.report.warnings.push({ path, problem: warning });
    } else if (whole) await this.target.add(file, whole, read.crc32!);
    else {
      const crc32 = await runningCrc32();
      await this.target.addStream(file, this.counted(this.chunks(item, read), crc32.update));
      read.crc32 = crc32.finish();
    }
    this.succeed(item, read);
  }

  private async *chunks(item: Item, read: ReadContent): AsyncGenerator<Uint8Array> {
    const { runner, signal } = this.job;
    const content = itemContent(item);
    if (read.sequential) return yield* chunksOf(await openSource(content), signal);
    const key = String(Math.random());
    const offsets = Array.from(
      { length: Math.ceil(read.size / CHUNK_BYTES) },
      (_, index) => index * CHUNK_BYTES,
    );
    const ranges = inOrder(
      offsets,
      (offset) => runner.run('readRange', { key, content, offset, length: CHUNK_BYTES }, signal),
      this.job,
    );
    for await (const [, { bytes, codec, warning }] of ranges) {
      read.warning ??= warning;
      if (codec !== 'stored') read.codec = codec;
      yield bytes;
    }
  }

  private async *counted(
    chunks: AsyncIterable<Uint8Array>,
    observe: (chunk: Uint8Array) => void,
  ): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        observe(chunk);
        this.advance(chunk.length);
        yield chunk;
      }
    } catch (error) {
      throw new UnreadableItem(toLocalProblem(error));
    }
  }

  private advance(bytes: number): void {
    this.done += bytes;
    this.job.report({ done: Math.min(this.done, this.total), total: this.total, unit: 'bytes' });
  }

  private succeed(item: Item, read: ReadContent): void {
    const { crc32, codec } = read;
    recordFindings(item, read);
    this.report.written++;
    this.report.bytes += read.size;
    const warning =
      read.warning ?? (crc32 === undefined ? undefined : recordedMismatch(item, { crc32, codec }));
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
  target: ExtractTarget,
  job: PooledJob,
  options: ExtractOptions = {},
): Promise<ExtractReport> {
  const extraction = new Extraction(paths, target, job, options);
  await extraction.run();
  return extraction.report;
}
