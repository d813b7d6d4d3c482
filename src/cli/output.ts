import type { Progress } from '../core/base/job';
import { describeError } from './describeError';
import { asText } from './plainText';

const BAR_WIDTH = 24;

let barDrawn = false;
/** Lines are gathered, since a write for each would take longer than listing it. */
let unwritten = '';

function write(stream: 'stdout' | 'stderr', text: string): void {
  if (barDrawn) process.stderr.write('\r\x1b[K');
  barDrawn = false;
  process[stream].write(text);
}

function flush(): void {
  if (outputFile) return;
  if (unwritten) write('stdout', unwritten);
  unwritten = '';
}

let outputFile: ((bytes: Uint8Array) => Promise<void>) | undefined;

/** What would go to standard output goes to `append` while `work` runs. */
export async function withOutputTo(append: typeof outputFile, work: () => Promise<void>): Promise<void> {
  outputFile = append;
  try {
    await work();
    await writeBytes(new Uint8Array());
  } finally {
    [outputFile, unwritten] = [undefined, ''];
  }
}

export const isOnTerminal = (): boolean => !outputFile && process.stdout.isTTY;

/** Resolves once they are taken, so that a slow reader bounds memory. */
export async function writeBytes(bytes: Uint8Array): Promise<void> {
  if (!outputFile) return new Promise((resolve) => (flush(), process.stdout.write(bytes, () => resolve())));
  if (unwritten) await outputFile(Buffer.from(unwritten));
  unwritten = '';
  await outputFile(bytes);
}

export function writeOutput(text: string): void {
  if (!unwritten) setImmediate(flush);
  unwritten += text;
}

export function writeNotice(line: string): void {
  flush();
  write('stderr', `${asText(line)}\n`);
}

export function drawBar(label: string, { done, total, phase }: Progress): void {
  if (!process.stderr.isTTY || total === 0) return;
  const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r[${bar}] ${Math.floor((100 * done) / total)}% ${phase ?? label}\x1b[K`);
  barDrawn = true;
}

export function failWith(cause: string): void {
  process.exitCode = 1;
  writeNotice(`error: ${cause}`);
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
