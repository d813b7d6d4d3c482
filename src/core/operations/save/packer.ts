import { openSource } from '../../containers/openSource';
import { alignUp } from '../../base/bytes';
import { runningCrc32, runningMd5 } from '../../base/digests';
import { CHUNK_BYTES, type ByteSource } from '../../base/source';
import { inOrder, type PooledJob, type TaskOutput } from '../jobs/job';
import { fail, inEnglish, toLocalProblem, type Problem } from '../../base/problems';
import { BatchStore } from './batchStore';
import { copyPiece } from '../../containers/shared/writing/piecedFile';
import type { PackedContent, Packer, PackRequest, Sectors, Stretch } from '../../contracts/packing';
import type { Job } from '../../base/job';
import { words } from './words';

const BATCH_FILES = 1024;

const isLarge = (request: PackRequest): boolean => request.size > CHUNK_BYTES;

function* batchesOf(requests: readonly PackRequest[]): Generator<PackRequest[]> {
  for (let first = 0, end = 0; first < requests.length; first = end) {
    for (let bytes = 0; end < requests.length && end - first < BATCH_FILES && bytes < CHUNK_BYTES; end++)
      bytes += requests[end].size;
    yield requests.slice(first, end);
  }
}

/** Splits a list wherever a large file stands, so that batches are numbered in the order of the output. */
function* runsOf(requests: readonly PackRequest[]): Generator<PackRequest[]> {
  let run: PackRequest[] = [];
  for (const request of requests) {
    if (!isLarge(request)) run.push(request);
    else {
      yield* [run, [request]].filter((files) => files.length > 0);
      run = [];
    }
  }
  if (run.length > 0) yield run;
}

function unreadable({ path }: PackRequest, cause: Problem): never {
  return fail(words.stagedUnreadable, { name: path, detail: inEnglish(cause) });
}

/** Compresses new content on the pool, without holding more of the result than its store allows. */
export class PooledPacker implements Packer {
  private done = 0;
  private total = 0;
  private opened?: { request: PackRequest; source: Promise<ByteSource> };

  constructor(
    private readonly job: PooledJob,
    private readonly store = new BatchStore(),
  ) {}

  async pack(requests: readonly PackRequest[], md5 = false): Promise<PackedContent[]> {
    this.total += requests.reduce((sum, request) => sum + request.size, 0);
    const results: PackedContent[][] = [];
    for (const run of runsOf(requests))
      results.push(isLarge(run[0]) ? [await this.packLarge(run[0], md5)] : await this.packSmall(run, md5));
    return results.flat();
  }

  private async packSmall(requests: readonly PackRequest[], md5: boolean): Promise<PackedContent[]> {
    const run = (batch: PackRequest[], { runner, signal }: PooledJob): Promise<TaskOutput<'packFiles'>> =>
      runner.run(
        'packFiles',
        { contents: batch.map((file) => file.content), packings: batch.map((file) => file.packing), md5 },
        signal,
      );
    const remakerOf = (batch: PackRequest[]) => async (job: PooledJob) => (await run(batch, job)).bytes;

    const results: PackedContent[] = [];
    for await (const [batch, { bytes, outcomes }] of inOrder(
      batchesOf(requests),
      (files) => run(files, this.job),
      this.job,
    )) {
      const number = await this.store.add(bytes, remakerOf(batch), true);
      let at = 0;
      for (const [index, outcome] of outcomes.entries()) {
        if (outcome.problem) unreadable(batch[index], outcome.problem);
        if (outcome.size !== batch[index].size) fail(words.stagedChanged, { name: batch[index].path });
        const stretch = this.stretchOf(outcome, outcome.size, number, at);
        at += stretch.piece.size;
        results.push({
          size: outcome.size,
          crc32: outcome.crc32,
          md5: outcome.md5,
          stretches: [stretch],
          pieces: [stretch.piece],
        });
      }
      this.advance(batch.reduce((sum, file) => sum + file.size, 0));
    }
    return results;
  }

  /** Reads here and packs on the pool, because a file inside a zip can only be read from front to back. */
  private async packLarge(request: PackRequest, wantsMd5: boolean): Promise<PackedContent> {
    const { size, packing, content } = request;
    if ((await this.sourceOf(request)).size !== size) fail(words.stagedChanged, { name: request.path });
    const step = alignUp(CHUNK_BYTES, packing.sectorSize ?? 1);
    const run = async (
      offset: number,
      { runner, signal }: PooledJob,
    ): Promise<TaskOutput<'packChunk'> & { plain: Uint8Array }> => {
      const source = await this.sourceOf(request);
      const plain = await source
        .read(offset, step)
        .catch((error: unknown) => unreadable(request, toLocalProblem(error)));
      return {
        ...(await runner.run('packChunk', { plain, packing, isLast: offset + step >= size }, signal)),
        plain,
      };
    };
    const remakerOf = (offset: number) => async (job: PooledJob) => (await run(offset, job)).bytes;

    const [crc32, md5] = [await runningCrc32(), wantsMd5 ? await runningMd5() : undefined];
    const isStored = packing.codec === 'stored';
    const stretches: Stretch[] = [];
    const offsets = Array.from({ length: Math.ceil(size / step) }, (_, index) => index * step);
    for await (const [offset, chunk] of inOrder(offsets, (offset) => run(offset, this.job), this.job)) {
      crc32.update(chunk.plain);
      md5?.update(chunk.plain);
      const number = await this.store.add(chunk.bytes, remakerOf(offset), !isStored);
      stretches.push(this.stretchOf(chunk, chunk.plain.length, number, 0));
      this.advance(chunk.plain.length);
    }
    const pieces = isStored
      ? [copyPiece(content, { start: 0, end: size })]
      : stretches.map(({ piece }) => piece);
    return { size, crc32: crc32.finish(), md5: md5?.finish(), stretches, pieces };
  }

  private sourceOf(request: PackRequest): Promise<ByteSource> {
    if (this.opened?.request !== request) this.opened = { request, source: openSource(request.content) };
    return this.opened.source;
  }

  private stretchOf({ lengths, checksums }: Sectors, plainSize: number, batch: number, at: number): Stretch {
    const size = lengths.reduce((sum, length) => sum + length, 0);
    const make = async (job: Job): Promise<Uint8Array> =>
      (await this.store.read(batch, { ...job, runner: this.job.runner })).subarray(at, at + size);
    return { lengths, checksums, plainSize, piece: { kind: 'made', size, make } };
  }

  private advance(bytes: number): void {
    this.done += bytes;
    this.job.report({ done: this.done, total: this.total, unit: 'bytes', phase: 'packing' });
  }
}
