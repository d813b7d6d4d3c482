/** Runs pieces of work one after another. One that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Waits for a turn, which lasts until the result is called. */
  hold(): Promise<() => void> {
    return new Promise((begin) => void this.run(() => new Promise<void>((end) => begin(() => end()))));
  }

  /** Resolves once all that was asked for so far has ended. */
  async drained(): Promise<void> {
    await this.last;
  }
}
