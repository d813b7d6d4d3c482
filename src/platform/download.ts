import { MiB } from '../core/base/bytes';
import type { Sink } from '../core/base/job';
import { fail } from '../core/base/problems';
import { downloadWorker } from './serviceWorker';
import { startStreamedDownload, type StreamedDownload } from './streamedDownload';
import { words as baseWords } from '../core/base/words';

/** Output up to this size is handed over only once it is complete. */
const BUFFERED_BYTES = 32 * MiB;
const URL_LIFETIME_MS = 60_000;

export function downloadBlob(blob: Blob, fileName: string): void {
  // Without a neutral type, a browser may sniff the content and change the extension.
  const href = URL.createObjectURL(new Blob([blob], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** Downloads what `produce` writes, or the blob that it offers instead. If it throws, there is no download, or one that the browser shows as failed. */
export async function downloadFrom<Result>(
  fileName: string,
  produce: (sink: Sink, offerBlob: (whole: Blob) => void) => Promise<Result>,
): Promise<Result> {
  let buffered: Uint8Array<ArrayBuffer>[] = [];
  let bufferedBytes = 0;
  /** Without a service worker the output piles up as blobs, which the browser may keep on disk. */
  const spilled: Blob[] = [];
  let stream: StreamedDownload | undefined;
  let failed = false;

  async function sink(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    if (stream) return stream.write(bytes);
    buffered.push(bytes);
    if ((bufferedBytes += bytes.length) <= BUFFERED_BYTES) return;
    const chunks = buffered;
    [buffered, bufferedBytes] = [[], 0];
    const worker = spilled.length === 0 ? await downloadWorker() : undefined;
    if (!worker) return void spilled.push(await stored(new Blob(chunks)));
    stream = await startStreamedDownload(worker, fileName);
    if (failed) return stream.abort();
    for (const chunk of chunks) await stream.write(chunk);
  }

  try {
    const result = await produce(sink, (whole) => spilled.push(whole));
    if (stream) await stream.close();
    else downloadBlob(new Blob([...spilled, await stored(new Blob(buffered))]), fileName);
    return result;
  } catch (error) {
    failed = true;
    stream?.abort();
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
