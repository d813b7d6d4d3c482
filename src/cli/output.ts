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
  if (unwritten) write('stdout', unwritten);
  unwritten = '';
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
