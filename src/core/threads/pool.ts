import { Connection } from './connection';
import type { CallOptions, EventOf, InputOf, Methods, OutputOf, Thread } from './protocol';

/** Idle workers are let go, and with them whatever they cached. */
const IDLE_MS = 30_000;

/** Workers that decode. They own no state, so one that dies is simply replaced. */
export class ThreadPool<Api extends Methods> {
  private workers: Connection<Api>[] = [];
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly size: number,
    private readonly startWorker: () => Thread,
  ) {}

  async call<Name extends keyof Api & string>(
    method: Name,
    input: InputOf<Api[Name]>,
    options?: CallOptions<EventOf<Api[Name]>>,
  ): Promise<OutputOf<Api[Name]>> {
    try {
      return await this.leastBusy().call(method, input, options);
    } finally {
      this.releaseLater();
    }
  }

  get isStarted(): boolean {
    return this.workers.some((worker) => worker.alive);
  }

  /** Has workers load their code, ahead of the calls. */
  start(count = this.size): void {
    this.workers = this.workers.filter((worker) => worker.alive);
    while (this.workers.length < count) this.workers.push(new Connection(this.startWorker()));
    this.releaseLater();
  }

  releaseIdle(): void {
    for (const worker of this.workers) if (worker.load === 0) worker.close();
  }

  private releaseLater(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.releaseIdle(), IDLE_MS);
    // In Node, the timer must not keep a program from ending.
    (this.idleTimer as { unref?(): void }).unref?.();
  }

  private leastBusy(): Connection<Api> {
    this.workers = this.workers.filter((worker) => worker.alive);
    if (this.workers.length < this.size && this.workers.every((worker) => worker.load > 0)) {
      this.workers.push(new Connection(this.startWorker()));
    }
    return this.workers.reduce((best, worker) => (worker.load < best.load ? worker : best));
  }
}
