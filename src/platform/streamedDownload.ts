import { releaseProxy, transfer, wrap } from 'comlink';
import { problem, ReliquaryError } from '../core/base/problems';
import { DOWNLOAD_FOLDER, type DownloadMessage, type DownloadStream } from './downloadProtocol';
import { words } from './words';

/** Browsers stop a service worker that has had no event for 30 seconds. */
const PING_INTERVAL_MS = 5000;
const FRAME_LIFETIME_MS = 60_000;

export type StreamedDownload = Omit<DownloadStream, 'ready'>;

/** A download that the service worker feeds to the browser as it is written, so that it is never held whole. */
export async function startStreamedDownload(
  worker: ServiceWorker,
  fileName: string,
): Promise<StreamedDownload> {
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
