import { releaseProxy, transfer, wrap } from 'comlink';
import { MiB } from '../core/base/bytes';
import type { Sink } from '../core/base/job';
import { fail, problem, ReliquaryError } from '../core/base/problems';
import { words as baseWords } from '../core/base/words';
import { DOWNLOAD_FOLDER, type DownloadMessage, type DownloadStream } from './downloadProtocol';
import { downloadWorker } from './serviceWorker';
import { words } from './words';

/** Browsers stop a service worker that has had no event for 30 seconds. */
const PING_INTERVAL_MS = 5000;
const FRAME_LIFETIME_MS = 60_000;

type StreamedDownload = Omit<DownloadStream, 'ready'>;

/** A download that the service worker feeds to the browser as it is written, so that it is never held whole. */
async function startStreamedDownload(worker: ServiceWorker, fileName: string): Promise<StreamedDownload> {
  const id = crypto.randomUUID();
  const send = (kind: DownloadMessage['kind']): MessagePort => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ kind, id, fileName } satisfies DownloadMessage, [port2]);
    return port1;
  };
  const stream = wrap<DownloadStream>(send('start'));
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });

  // A stopped service worker never answers, so the step that is waiting has to be failed from here.
  let failStep: (() => void) | undefined;
  const step = (work: Promise<void>): Promise<void> =>
    new Promise((resolve, reject) => {
      failStep = () => reject(new ReliquaryError(problem(words.downloadCancelled)));
      work.then(resolve, failStep);
    });
  const pinger = setInterval(() => {
    const port = send('ping');
    port.onmessage = ({ data: known }) => {
      port.close();
      if (!known) failStep?.();
    };
  }, PING_INTERVAL_MS);

  function abort(): void {
    void stream.abort();
    release();
  }
  addEventListener('pagehide', abort);

  function release(): void {
    removeEventListener('pagehide', abort);
    clearInterval(pinger);
    setTimeout(() => {
      frame.remove();
      stream[releaseProxy]();
    }, FRAME_LIFETIME_MS);
  }

  await step(stream.ready()).catch((error: unknown) => {
    release();
    throw error;
  });
  frame.src = new URL(DOWNLOAD_FOLDER + id, worker.scriptURL).href;
  document.body.append(frame);

  return {
    write: (bytes) => step(stream.write(transfer(bytes, [bytes.buffer as ArrayBuffer]))),
    close: () => step(stream.close()).then(release),
    abort,
  };
}

/** Output up to this size is handed over only once it is complete. */
const BUFFERED_BYTES = 32 * MiB;
const URL_LIFETIME_MS = 60_000;

export function downloadBlob(blob: Blob, fileName: string): void {
  // Without a neutral type, a browser may sniff the content and change the extension.
  const href = URL.createObjectURL(new Blob([blob], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** A download that is written piece by piece. If it is aborted, there is none, or one that the browser shows as failed. */
export class Download {
  private buffered: Uint8Array<ArrayBuffer>[] = [];
  private bufferedBytes = 0;
  /** Without a service worker the output piles up as blobs, which the browser may keep on disk. */
  private readonly spilled: Blob[] = [];
  private stream?: StreamedDownload;
  private isAborted = false;

  constructor(private readonly fileName: string) {}

  write: Sink = async (bytes) => {
    if (this.stream) return this.stream.write(bytes);
    this.buffered.push(bytes);
    if ((this.bufferedBytes += bytes.length) <= BUFFERED_BYTES) return;
    const chunks = this.buffered;
    [this.buffered, this.bufferedBytes] = [[], 0];
    const worker = this.spilled.length === 0 ? await downloadWorker() : undefined;
    if (!worker) return void this.spilled.push(await stored(new Blob(chunks)));
    this.stream = await startStreamedDownload(worker, this.fileName);
    if (this.isAborted) return this.stream.abort();
    for (const chunk of chunks) await this.stream.write(chunk);
  };

  async finish(): Promise<void> {
    if (this.stream) await this.stream.close();
    else downloadBlob(new Blob([...this.spilled, await stored(new Blob(this.buffered))]), this.fileName);
  }

  abort(): void {
    this.isAborted = true;
    this.stream?.abort();
  }
}

export async function downloadFrom<Result>(
  fileName: string,
  produce: (sink: Sink) => Promise<Result>,
): Promise<Result> {
  const download = new Download(fileName);
  try {
    const result = await produce(download.write);
    await download.finish();
    return result;
  } catch (error) {
    download.abort();
    throw error;
  }
}

/** A blob for which the browser had no room shows it only when it is read. */
async function stored(blob: Blob): Promise<Blob> {
  await blob
    .slice(-1)
    .arrayBuffer()
    .catch(() => fail(baseWords.storageFull));
  return blob;
}
