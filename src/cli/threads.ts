import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker, type MessagePort } from 'node:worker_threads';
import { CHUNK_BYTES } from '../core/base/source';
import type { Runner } from '../core/operations/jobs/job';
import { inlineRunner, poolRunner, type Tasks } from '../core/operations/jobs/tasks';
import { ThreadPool } from '../core/threads/pool';
import type { Line, Thread } from '../core/threads/protocol';

// Counted from the bundle in .cli/.
const SCRIPT = new URL(/* @vite-ignore */ './poolThread.js', import.meta.url);
const MAX_CORES = 6;
/** Fewer tasks are done in place sooner than a thread would start. */
const BACKLOG_FOR_THREADS = 2;
/** Enough to keep a thread busy while the calling one is at a task of its own. */
const TASKS_PER_THREAD = 3;

export function lineOver(port: Worker | MessagePort): Line {
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as ArrayBuffer[]),
    addEventListener: (type, listener) =>
      void port.on(type, (data: unknown) => (listener as (event: unknown) => void)({ data })),
    removeEventListener() {},
  };
}

const workers = new Set<Worker>();

function startThread(): Thread {
  // The flags of the program that uses the library, such as --input-type, may not suit a thread.
  const worker = new Worker(SCRIPT, { execArgv: [] });
  const thread: Thread = {
    ...lineOver(worker),
    onerror: null,
    terminate: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
  worker.unref();
  workers.add(worker);
  worker.on('error', (error) => thread.onerror?.(error as never));
  worker.on('exit', () => workers.delete(worker));
  return thread;
}

/** The calling thread works too. A bundler may have left the script of the others behind. */
const pool = new ThreadPool<Tasks>(
  existsSync(SCRIPT) ? Math.min(availableParallelism(), MAX_CORES) - 1 : 0,
  startThread,
);
const waiting: ((runner: Runner) => Promise<void>)[] = [];
const underWay = { here: 0, pooled: 0 };
let isStopped = false;

function start(place: keyof typeof underWay, task: (typeof waiting)[number]): void {
  underWay[place]++;
  void task(place === 'here' ? inlineRunner : poolRunner(pool)).then(() => {
    underWay[place]--;
    setImmediate(dispatch);
  });
}

/** It runs once the events so far are heard: the other threads' results, and Ctrl+C. */
function dispatch(): void {
  if (isStopped) return;
  const own = underWay.here === 0 ? waiting.shift() : undefined;
  if (pool.isStarted || waiting.length >= BACKLOG_FOR_THREADS)
    while (waiting.length > 0 && underWay.pooled < pool.size * TASKS_PER_THREAD)
      start('pooled', waiting.shift()!);
  if (own) start('here', own);
}

/** Spreads a job over the cores. */
export const threadRunner: Runner = {
  concurrency: (pool.size + 1) * (TASKS_PER_THREAD + 1),
  run: (...call) =>
    new Promise((resolve, reject) => {
      waiting.push((runner) => runner.run(...call).then(resolve, reject));
      if (waiting.length === 1) setImmediate(dispatch);
    }),
};

/** Starts the threads for a job that will read so much, so that they are ready when its first tasks are. */
export function expectToRead(bytes: number): void {
  if (bytes > BACKLOG_FOR_THREADS * CHUNK_BYTES) pool.start();
}

/** No task is started after this, and those of the other threads never end. */
export async function stopThreads(): Promise<void> {
  isStopped = true;
  await Promise.all(Array.from(workers, (worker) => worker.terminate()));
}
