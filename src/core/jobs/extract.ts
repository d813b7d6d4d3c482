import { FAILURE_NOTE } from '../archive/exportPaths';
import { hasContent, itemContent, itemProblem, type Item } from '../archive/item';
import { openSource } from '../formats/openSource';
import { loadDigests, runningCrc32 } from '../io/digests';
import { CHUNK_BYTES, chunksOf } from '../io/source';
import { inEnglish, ReliquaryError, toLocalProblem, type Problem } from '../problems';
import { batchesOf } from './batches';
import type { ReadContent } from './contentTasks';
import { checkExpansion } from './expansion';
import { inOrder, type FileProblem, type PooledJob } from './job';
import { recordFindings, recordProblem } from './survey';
import { recordedMismatch } from './verify';

export interface OutputFile {
  path: string;
  size: number;
  /** Milliseconds since 1970. */
  modified?: number;
}

/** Where extracted files go: a zip, a folder or a single download. */
export interface ExtractTarget {
  /** Files for which this holds are skipped. */
  exists?(path: string): Promise<boolean>;
  add(file: OutputFile, bytes: Uint8Array, crc32: number): Promise<void>;
  /** If `chunks` throws, the file must not be left looking whole. */
  addStream(file: OutputFile, chunks: AsyncIterable<Uint8Array>): Promise<void>;
}

export interface ExtractOptions {
  /** Turns a file into another, or returns undefined to leave it as it is. */
  convert?(item: Item, file: OutputFile): Promise<{ path: string; bytes: Uint8Array } | undefined>;
  onWritten?(item: Item): void;
}

export interface ExtractReport {
  written: number;
  bytes: number;
  skipped: string[];
  failures: FileProblem[];
  /** About files that were written all the same. */
  warnings: FileProblem[];
}

/** Thrown where one file cannot be written but the others can. Any other error of a target ends the job. */
export class FileFailure extends ReliquaryError {}

class UnreadableItem extends FileFailure {}

class Extraction {
  readonly report: ExtractReport = { written: 0, bytes: 0, skipped: [], failures: [], warnings: [] };
  private done = 0;
  private total = 0;

  constructor(
    private readonly paths: ReadonlyMap<Item, string>,
    private readonly target: ExtractTarget,
    private readonly job: PooledJob,
    private readonly options: ExtractOptions,
  ) {}

  async run(): Promise<void> {
    const { runner, signal } = this.job;
    const items = await this.itemsToRead();
    this.total = items.reduce((sum, item) => sum + item.size, 0);
    const reads = inOrder(
      batchesOf(items),
      (batch) => runner.run('readContents', { contents: batch.map(itemContent) }, signal),
      this.job,
    );

    for await (const [batch, { bytes, outcomes }] of reads) {
      let at = 0;
      for (const [index, item] of batch.entries()) {
        const outcome = outcomes[index];
        const doneAfter = this.done + item.size;
        try {
          if (outcome.problem) this.fail(item, outcome.problem);
          else {
            const whole = outcome.crc32 === undefined ? undefined : bytes.subarray(at, (at += outcome.size));
            await this.write(item, outcome, whole);
          }
        } catch (error) {
          if (!(error instanceof FileFailure)) throw error;
          if (error instanceof UnreadableItem) recordProblem(item, error.problem);
          this.report.failures.push({ path: this.paths.get(item)!, problem: error.problem });
        }
        this.done = doneAfter;
      }
      this.advance(0);
    }
  }

  private async itemsToRead(): Promise<Item[]> {
    const wanted = [...this.paths.keys()].filter(hasContent);
    await checkExpansion(wanted, this.job);
    const items: Item[] = [];
    for (const item of wanted) {
      const [path, known] = [this.paths.get(item)!, itemProblem(item)];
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
    const converted = await this.options.convert?.(item, file).catch((error: unknown) => {
      this.report.warnings.push({ path: file.path, problem: toLocalProblem(error) });
    });
    if (converted) {
      const { path, bytes } = converted;
      if (await this.target.exists?.(path)) return void this.report.skipped.push(path);
      await this.target.add({ ...file, path, size: bytes.length }, bytes, (await loadDigests()).crc32(bytes));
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

export interface NoteWording {
  failed: string;
  doubtful: string;
  describe(problem: Problem): string;
}

export const ENGLISH_NOTE: NoteWording = {
  failed: 'These files could not be extracted:',
  doubtful: 'These files were extracted, with a warning:',
  describe: inEnglish,
};

/** Adds a note that lists the problems, so that the output does not pass for complete once the page is closed. */
export async function addFailureNote(
  target: ExtractTarget,
  report: ExtractReport,
  wording = ENGLISH_NOTE,
): Promise<void> {
  const section = (heading: string, files: FileProblem[]): string[] =>
    files.length === 0
      ? []
      : [heading, ...files.map(({ path, problem }) => `${path}\t${wording.describe(problem)}`), ''];
  const lines = [...section(wording.failed, report.failures), ...section(wording.doubtful, report.warnings)];
  if (lines.length === 0) return;
  const bytes = new TextEncoder().encode(lines.join('\r\n'));
  await target.add({ path: FAILURE_NOTE, size: bytes.length }, bytes, (await loadDigests()).crc32(bytes));
}
