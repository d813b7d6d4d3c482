import type { Job, Progress } from '../../base/job';

/** A browser makes each pause last 4 ms or more. */
const SLICE_MILLISECONDS = 150;

/** Work that yields often, so that whoever drives it can pause or drop it. */
export type Steps = Generator<void, void, void>;

/** Gives way to the event loop now and then, which is the only way that a cancellation can arrive. */
export class Pacer {
  private sliceEnd = performance.now() + SLICE_MILLISECONDS;

  /** `checkpoint` hands over what was found so far, and says how far the job is. */
  constructor(
    private readonly job: Job,
    private readonly checkpoint: () => Progress,
  ) {
    job.signal.throwIfAborted();
  }

  report(): void {
    this.job.report(this.checkpoint());
  }

  async breathe(): Promise<void> {
    if (performance.now() >= this.sliceEnd) {
      this.report();
      await new Promise((resolve) => setTimeout(resolve));
      this.sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    this.job.signal.throwIfAborted();
  }

  async run(steps: Steps, shouldStop: () => boolean = () => false): Promise<void> {
    while (!shouldStop() && !steps.next().done) {
      if (performance.now() >= this.sliceEnd) await this.breathe();
    }
    await this.breathe();
  }
}
