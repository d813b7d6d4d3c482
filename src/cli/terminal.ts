import type { PooledJob } from '../core/operations/jobs/job';
import { describeError } from './describeError';
import { asText } from './plainText';
import { drawBar, writeNotice, writeOutput } from './output';
import { threadRunner } from './threads';

const REDRAW_MS = 100;

/** For text whose control codes have been seen to. */
export const printDocument = writeOutput;

/** One line of output, its fields apart by tabs. */
export function print(...fields: (string | number)[]): void {
  printDocument(`${fields.map((field) => asText(String(field))).join('\t')}\n`);
}

/** From the general to the particular: archive, entry, cause. */
export function printNotice(...parts: string[]): void {
  writeNotice(parts.join(': '));
}

let lastFailure: string | undefined;

/** Two steps in a row can meet the same obstacle, which is said once. */
export function printFailure(...parts: string[]): void {
  if (parts.join() !== lastFailure) printNotice('error', ...parts);
  lastFailure = parts.join();
  process.exitCode = 1;
}

/** `toLocaleString` would take 10 ms to load its data. */
export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

/** Why each file's last attempt failed. */
export const causes = new Map<string, string>();

/** Reports a failure under the file's name, so that the other files get their turn. */
export async function attempt<Result>(
  file: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    causes.set(file, describeError(error, file));
    return void printFailure(file, causes.get(file)!);
  }
}

/** Without a label it draws no bar. It is never cancelled: Ctrl+C ends the whole program. */
export function terminalJob(label?: string): PooledJob {
  let drawnAt = 0;
  return {
    signal: new AbortController().signal,
    runner: threadRunner,
    report(progress) {
      if (!label || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      drawBar(label, progress);
    },
  };
}
