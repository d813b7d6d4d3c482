import { MiB } from '../../base/bytes';
import { loadDigests } from '../../base/digests';
import type { PooledJob } from '../jobs/job';
import { fail } from '../../base/problems';
import { words as baseWords } from '../../base/words';

const KEPT_BYTES = 160 * MiB;
const RECENT_BYTES = 32 * MiB;

interface Batch {
  size: number;
  kept?: Uint8Array;
  crc32?: number;
  remake(job: PooledJob): Promise<Uint8Array>;
}

/** Keeps packed bytes up to a budget, and packs the rest again whenever they are read. */
export class BatchStore {
  private readonly batches: Batch[] = [];
  private recent = new Map<number, Promise<Uint8Array>>();
  private recentFor?: PooledJob;

  constructor(private budget = KEPT_BYTES) {}

  /** Returns the batch's number. */
  async add(bytes: Uint8Array, remake: Batch['remake'], worthKeeping: boolean): Promise<number> {
    const size = bytes.length;
    const keeps = worthKeeping && size <= this.budget;
    if (keeps) this.budget -= size;
    const held = keeps ? { kept: bytes } : { crc32: (await loadDigests()).crc32(bytes) };
    return this.batches.push({ size, remake, ...held }) - 1;
  }

  async read(index: number, job: PooledJob): Promise<Uint8Array> {
    const { kept } = this.batches[index];
    if (kept) return kept;
    // Work that was begun for a cancelled job has failed with it.
    if (this.recentFor?.signal !== job.signal) [this.recentFor, this.recent] = [job, new Map()];
    if (!this.recent.has(index + job.runner.concurrency - 1)) this.forgetOld(index);
    for (let ahead = index; ahead < Math.min(index + job.runner.concurrency, this.batches.length); ahead++) {
      if (this.batches[ahead].kept || this.recent.has(ahead)) continue;
      const bytes = this.remake(this.batches[ahead], job);
      // A failure surfaces when its batch is read, if it ever is.
      bytes.catch(() => undefined);
      this.recent.set(ahead, bytes);
    }
    return this.recent.get(index)!;
  }

  private forgetOld(current: number): void {
    let held = 0;
    for (const index of [...this.recent.keys()].reverse()) {
      held += this.batches[index].size;
      if (held > RECENT_BYTES && Math.abs(index - current) > this.recentFor!.runner.concurrency)
        this.recent.delete(index);
    }
  }

  private async remake(batch: Batch, job: PooledJob): Promise<Uint8Array> {
    const bytes = await batch.remake(job);
    return (await loadDigests()).crc32(bytes) === batch.crc32 ? bytes : fail(baseWords.sourceChanged);
  }
}
