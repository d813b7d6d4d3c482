import type { PoolApi } from './poolApi';
import { Connection } from './rpc/connection';
import type { CallOptions, EventOf, InputOf, OutputOf } from './rpc/protocol';
import type { WorkerHandle } from './rpc/siblingWorkers';

/** Idle workers are let go, and with them whatever they cached. */
const IDLE_MS = 30_000;

/** Workers that decode. They own no state, so one that dies is simply replaced. */
export class WorkerPool {
  private workers: Connection<PoolApi>[] = [];
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly size: number,
    private readonly startWorker: () => WorkerHandle,
  ) {}

  async call<Name extends keyof PoolApi>(
    method: Name,
    input: InputOf<PoolApi[Name]>,
    options?: CallOptions<EventOf<PoolApi[Name]>>,
  ): Promise<OutputOf<PoolApi[Name]>> {
    try {
      return await this.leastBusy().call(method, input, options);
    } finally {
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.releaseIdle(), IDLE_MS);
    }
  }

  releaseIdle(): void {
    for (const worker of this.workers) if (worker.load === 0) worker.close();
  }

  private leastBusy(): Connection<PoolApi> {
    this.workers = this.workers.filter((worker) => worker.alive);
    if (this.workers.length < this.size && this.workers.every((worker) => worker.load > 0)) {
      this.workers.push(new Connection(this.startWorker()));
    }
    return this.workers.reduce((best, worker) => (worker.load < best.load ? worker : best));
  }
}
