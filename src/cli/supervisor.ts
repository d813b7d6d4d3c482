import { Worker } from 'node:worker_threads';
import type { Progress } from '../core/base/job';
import type { CommandName } from './commandThread';
import { describeError } from './describeError';
import { removeTemporaries } from './files';
import { asText } from './plainText';

/** What a command's thread tells the main one. */
export type Report =
  | { kind: 'stdout' | 'stderr'; text: string }
  | { kind: 'progress'; label: string; progress: Progress }
  | { kind: 'writing'; folder: string };

const BAR_WIDTH = 24;

let barDrawn = false;

function write(stream: 'stdout' | 'stderr', text: string): void {
  if (barDrawn) process.stderr.write('\r\x1b[K');
  barDrawn = false;
  process[stream].write(text);
}

function drawBar(label: string, { done, total, phase }: Progress): void {
  if (!process.stderr.isTTY || total === 0) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r[${bar}] ${Math.floor((100 * done) / total)}% ${phase ?? label}\x1b[K`);
  barDrawn = true;
}

export function failWith(cause: string): void {
  process.exitCode = 1;
  write('stderr', `error: ${asText(cause)}\n`);
}

/** Output that was lost fails the run, unless a reader such as `head` merely stopped listening. */
export function watchOutput(): void {
  let told = false;
  const onError = (error: NodeJS.ErrnoException): void => {
    if (error.code === 'EPIPE' || told) return;
    told = true;
    failWith(`The output could not be written: ${describeError(error)}`);
  };
  for (const stream of [process.stdout, process.stderr]) stream.on('error', onError);
}

/** A thread that is busy cannot hear Ctrl+C, so a command runs in one of its own, which this one can end. */
export const supervised =
  (command: CommandName) =>
  (options: object): void => {
    // Counted from the bundle in .cli/.
    const thread = new Worker(new URL(/* @vite-ignore */ './commandThread.js', import.meta.url), {
      workerData: { command, options },
    });
    const folders: string[] = [];
    thread.on('message', (report: Report) => {
      if (report.kind === 'writing') folders.push(report.folder);
      else if (report.kind === 'progress') drawBar(report.label, report.progress);
      else write(report.kind, report.text);
    });
    thread.on('error', (error) => failWith(describeError(error)));
    thread.on('exit', (code) => (process.exitCode ||= code));

    async function interrupt(): Promise<void> {
      await thread.terminate();
      for (const folder of folders) removeTemporaries(folder);
      failWith('Interrupted before the job was finished.');
    }
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt);
  };
