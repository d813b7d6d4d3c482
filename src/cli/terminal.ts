import type { PooledJob } from '../core/operations/jobs/job';
import type { Progress } from '../core/base/job';
import { inlineRunner } from '../core/operations/jobs/tasks';
import { isAbort } from '../core/base/problems';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** A name from an archive could hold escape sequences, which a terminal would obey. */
const asText = (text: string): string =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);

let barDrawnAt = 0;

function clearBar(): void {
  if (barDrawnAt > 0) process.stderr.write('\r\x1b[K');
  barDrawnAt = 0;
}

function drawBar(label: string, { done, total, phase }: Progress): void {
  if (!process.stderr.isTTY || total === 0 || Date.now() - barDrawnAt < REDRAW_MS) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r[${bar}] ${Math.floor((100 * done) / total)}% ${phase ?? label}\x1b[K`);
  barDrawnAt = Date.now();
}

/** One line of output, its fields apart by tabs. */
export function print(...fields: (string | number)[]): void {
  clearBar();
  console.log('%s', fields.map((field) => asText(String(field))).join('\t'));
}

/** From the general to the particular: archive, entry, cause. */
export function printNotice(...parts: string[]): void {
  clearBar();
  console.error('%s', asText(parts.join(': ')));
}

export function printFailure(...parts: string[]): void {
  printNotice('error', ...parts);
  process.exitCode = 1;
}

export const describeError = (error: unknown): string => (error as Error).message;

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
    if (isAbort(error)) throw error;
    return void printFailure(file, describeError(error));
  }
}

let interruption: AbortController | undefined;

/** Ctrl+C cancels it, so that temporary files are removed. Without a label it draws no bar. */
export function terminalJob(label?: string): PooledJob {
  if (!interruption) {
    interruption = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption!.abort());
  }
  return {
    signal: interruption.signal,
    runner: inlineRunner,
    report: (progress) => label && drawBar(label, progress),
  };
}
