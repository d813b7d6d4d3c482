import { Worker } from 'node:worker_threads';

const ARRAY_KINDS = [
  'ArrayBuffer',
  'Uint8Array',
  'Uint8ClampedArray',
  'Int8Array',
  'Uint16Array',
  'Int16Array',
  'Uint32Array',
  'Int32Array',
  'Float32Array',
  'Float64Array',
];

/** Counts the bytes of the typed arrays that are made by length. A heap cap does not see those. */
export function meterAllocations() {
  const originals = Object.fromEntries(ARRAY_KINDS.map((kind) => [kind, globalThis[kind]]));
  const meter = { largest: 0, total: 0, stop: () => Object.assign(globalThis, originals) };
  for (const kind of ARRAY_KINDS) {
    globalThis[kind] = new Proxy(originals[kind], {
      construct(Original, args, Made) {
        const bytes = typeof args[0] === 'number' ? args[0] * (Original.BYTES_PER_ELEMENT ?? 1) : 0;
        meter.largest = Math.max(meter.largest, bytes);
        meter.total += bytes;
        return Reflect.construct(Original, args, Made === globalThis[kind] ? Original : Made);
      },
    });
  }
  return meter;
}

const WATCH = `
  const { workerData: seconds, parentPort } = require('node:worker_threads');
  let timer;
  parentPort.on('message', (label) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      require('node:fs').writeSync(2, label + ' took more than ' + seconds + ' s\\n');
      process.kill(process.pid, 'SIGKILL');
    }, seconds * 1000);
  });
`;

/** A loop that never ends would block a timer, so another thread names the case and ends this process. */
export function startWatchdog(seconds) {
  const worker = new Worker(WATCH, { eval: true, workerData: seconds });
  return { begin: (label) => worker.postMessage(label), stop: () => worker.terminate() };
}
