import { parentPort } from 'node:worker_threads';
import type { PooledJob } from '../core/operations/jobs/job';
import { describeError } from './describeError';
import { asText } from './plainText';
import type { Report } from './supervisor';
import { threadRunner } from './threads';

const REDRAW_MS = 100;

const tell = (report: Report): void => parentPort!.postMessage(report);

/** For text whose control codes have been seen to. */
export const printDocument = (text: string): void => tell({ kind: 'stdout', text });

/** One line of output, its fields apart by tabs. */
export function print(...fields: (string | number)[]): void {
  printDocument(`${fields.map((field) => asText(String(field))).join('\t')}\n`);
}

/** From the general to the particular: archive, entry, cause. */
export function printNotice(...parts: string[]): void {
  tell({ kind: 'stderr', text: `${asText(parts.join(': '))}\n` });
}

let lastFailure: string | undefined;

/** Two steps in a row can meet the same obstacle, which is said once. */
export function printFailure(...parts: string[]): void {
  if (parts.join() !== lastFailure) printNotice('error', ...parts);
  lastFailure = parts.join();
  process.exitCode = 1;
}

/** After Ctrl+C, the temporary file in this folder is removed. */
export const willWriteIn = (folder: string): void => tell({ kind: 'writing', folder });

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Reports a failure under the file's name, so that the other files get their turn. */
export async function attempt<Result>(
  file: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    return void printFailure(file, describeError(error, file));
  }
}

/** Without a label it draws no bar. It is never cancelled: Ctrl+C ends the whole thread. */
export function terminalJob(label?: string): PooledJob {
  let drawnAt = 0;
  return {
    signal: new AbortController().signal,
    runner: threadRunner,
    report(progress) {
      if (!label || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      tell({ kind: 'progress', label, progress });
    },
  };
}
