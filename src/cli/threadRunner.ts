import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { problem, ReliquaryError, type Problem } from '../core/base/problems';
import type { Runner, TaskName } from '../core/operations/jobs/job';
import { inlineRunner } from '../core/operations/jobs/tasks';
import { words as baseWords } from '../core/base/words';

export interface Request {
  id: number;
  name: TaskName;
  input: unknown;
}

export type Reply = { id: number } & ({ value: unknown } | { problem: Problem });

/** The tasks that come in numbers, and ask for no other file. */
const POOLED = new Set<TaskName>([
  'readContents',
  'readRange',
  'digestContents',
  'surveyContents',
  'packFiles',
  'packChunk',
]);
const THREADS = Math.min(availableParallelism(), 6);

class Thread {
  readonly waiting = new Map<number, (reply: Reply) => void>();
  // Counted from the bundle in .cli/.
  private readonly worker = new Worker(new URL(/* @vite-ignore */ './poolThread.js', import.meta.url));
  private nextId = 0;

  constructor(onDeath: (thread: Thread) => void) {
    this.worker.on('message', (reply: Reply) => this.waiting.get(reply.id)!(reply));
    this.worker.on('error', () => {
      onDeath(this);
      for (const [id, settle] of this.waiting) settle({ id, problem: problem(baseWords.workerDied) });
    });
  }

  /** An idle thread does not keep the command from ending. */
  async run(name: TaskName, input: unknown): Promise<unknown> {
    const id = this.nextId++;
    this.worker.postMessage({ id, name, input } satisfies Request);
    this.worker.ref();
    const reply = await new Promise<Reply>((settle) => this.waiting.set(id, settle));
    this.waiting.delete(id);
    if (this.waiting.size === 0) this.worker.unref();
    if ('problem' in reply) throw new ReliquaryError(reply.problem);
    return reply.value;
  }
}

const threads = new Set<Thread>();
let underWay = 0;

function leastBusy(): Thread {
  if (threads.size < THREADS && [...threads].every(({ waiting }) => waiting.size > 0))
    threads.add(new Thread((dead) => threads.delete(dead)));
  return [...threads].reduce((best, thread) => (thread.waiting.size < best.waiting.size ? thread : best));
}

/** Spreads a job over the cores. A task that comes alone is done in place, sooner than a thread would start. */
export const threadRunner: Runner = {
  concurrency: THREADS * 3,
  async run(name, input, signal, locate) {
    underWay++;
    try {
      // A job hands over its first tasks all at once.
      await undefined;
      const isPooled = POOLED.has(name) && THREADS > 1 && (underWay > 1 || threads.size > 0);
      return (await (isPooled
        ? leastBusy().run(name, input)
        : inlineRunner.run(name, input, signal, locate))) as never;
    } finally {
      underWay--;
    }
  },
};
