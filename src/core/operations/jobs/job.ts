import type { Job } from '../../base/job';
import type { Locate } from '../../contracts/locate';
import type { CallOptions, EventOf } from '../../threads/protocol';
import type { Tasks } from './tasks';

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs the heavy steps of a job: on a pool of threads, or in place. */
export interface Runner {
  /** How many tasks are worth having under way at once. */
  readonly concurrency: number;
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal: AbortSignal,
    /** For tasks that may need other files. */
    locate?: Locate,
    listeners?: Pick<CallOptions<EventOf<Tasks[Name]>>, 'onProgress' | 'onEvent'>,
  ): Promise<TaskOutput<Name>>;
}

export interface PooledJob extends Job {
  runner: Runner;
}

/**
 * Works on several inputs at once and yields the results in order. Work starts only
 * as results are taken, so memory stays bounded however slow the consumer is.
 */
export async function* inOrder<Input, Output>(
  inputs: Iterable<Input>,
  work: (input: Input) => Promise<Output>,
  { runner, signal }: PooledJob,
): AsyncGenerator<[Input, Output]> {
  const underWay: Promise<[Input, Output]>[] = [];
  for (const input of inputs) {
    signal.throwIfAborted();
    const result = work(input).then((output): [Input, Output] => [input, output]);
    // A failure surfaces in its turn; one that never gets a turn must not go unhandled.
    result.catch(() => undefined);
    underWay.push(result);
    if (underWay.length >= runner.concurrency) yield await underWay.shift()!;
  }
  while (underWay.length > 0) {
    signal.throwIfAborted();
    yield await underWay.shift()!;
  }
}
