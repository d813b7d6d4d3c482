/** Runs pieces of work one after another. One that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all that was asked for so far has ended. */
  async drained(): Promise<void> {
    await this.last;
  }
}
