import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker, type MessagePort } from 'node:worker_threads';
import type { Runner } from '../core/operations/jobs/job';
import { inlineRunner, poolRunner, type Tasks } from '../core/operations/jobs/tasks';
import { ThreadPool } from '../core/threads/pool';
import type { Line, Thread } from '../core/threads/protocol';

// Counted from the bundle in .cli/.
const SCRIPT = new URL(/* @vite-ignore */ './poolThread.js', import.meta.url);

export function lineOver(port: Worker | MessagePort): Line {
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as ArrayBuffer[]),
    addEventListener: (type, listener) =>
      void port.on(type, (data: unknown) => (listener as (event: unknown) => void)({ data })),
    removeEventListener() {},
  };
}

function startThread(): Thread {
  // The flags of the program that uses the library, such as --input-type, may not suit a thread.
  const worker = new Worker(SCRIPT, { execArgv: [] });
  const thread: Thread = {
    ...lineOver(worker),
    onerror: null,
    terminate: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
  worker.on('error', (error) => thread.onerror?.(error as never));
  return thread;
}

const pool = new ThreadPool<Tasks>(Math.min(availableParallelism(), 6), startThread);
/** A bundler may have left the threads' script behind. */
const hasThreads = pool.size > 1 && existsSync(SCRIPT);
let underWay = 0;

/** Spreads a job over the cores. A task that comes alone is done in place, sooner than a thread would start. */
export const threadRunner: Runner = {
  concurrency: pool.size * 3,
  async run(...call) {
    underWay++;
    try {
      // A job hands over its first tasks all at once.
      await undefined;
      const isPooled = hasThreads && (underWay > 1 || pool.isStarted);
      return (await (isPooled ? poolRunner(pool) : inlineRunner).run(...call)) as never;
    } finally {
      underWay--;
    }
  },
};
