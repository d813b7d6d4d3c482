import type { SourceRef } from '../core/contracts/sourceRef';
import { GiB } from '../core/base/bytes';
import {
  ANONYMOUS,
  checkStatus,
  contentRangeOf,
  httpSource,
  versionOf,
  withRetries,
  type RemoteFile,
} from '../core/base/httpSource';
import type { Job } from '../core/base/job';
import { fail, problem, ReliquaryError, toProblem } from '../core/base/problems';
import { words } from './words';
import { words as baseWords } from '../core/base/words';

/** Browsers fail on larger blobs in a private window. */
const MAX_DOWNLOAD_BYTES = 2 * GiB;

/** `URL.canParse` and `URL.parse` are newer than the oldest Safari that we run in. */
export function parseUrl(typed: string, base = location.href): URL | undefined {
  try {
    return new URL(typed.trim(), base);
  } catch {
    return undefined;
  }
}

export function checkArchiveUrl(url: URL | undefined): URL {
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) fail(words.badUrl);
  return url;
}

/** A failed fetch gives no reason. If an opaque request gets through, the server is there and CORS refused. */
async function explainFailure(url: URL, signal: AbortSignal): Promise<never> {
  const reachable = await fetch(url, { ...ANONYMOUS, method: 'HEAD', mode: 'no-cors', signal }).then(
    Boolean,
    () => false,
  );
  signal.throwIfAborted();
  if (reachable) fail(url.origin === location.origin ? baseWords.connectionDropped : words.corsRefused);
  return fail(
    location.protocol === 'https:' && url.protocol === 'http:' ? words.insecureUrl : words.serverUnreachable,
  );
}

async function downloadWhole(response: Response, { signal, report }: Job): Promise<Blob> {
  const total = Number(response.headers.get('Content-Length'));
  let done = 0;
  let refusal: unknown;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      done += chunk.length;
      if (Math.max(done, total) > MAX_DOWNLOAD_BYTES) {
        throw (refusal = new ReliquaryError(problem(words.downloadTooLarge, { limit: MAX_DOWNLOAD_BYTES })));
      }
      report({ done, total: Math.max(total, done), unit: 'bytes' });
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
    signal.throwIfAborted();
    throw refusal ?? new ReliquaryError(problem(baseWords.connectionDropped));
  });
}

/**
 * For where Content-Range is hidden from us. A host that compresses its replies gives the compressed length,
 * unless a range is asked for. So one is, and the answer is believed only if the file does end there.
 */
async function askForSize(url: URL, signal: AbortSignal): Promise<number | undefined> {
  const request = (range: string, method = 'GET'): Promise<Response | undefined> =>
    fetch(url, { ...ANONYMOUS, signal, method, headers: { Range: `bytes=${range}` } }).catch(() => undefined);
  for (const method of ['HEAD', 'GET']) {
    const whole = await request('0-', method);
    void whole?.body?.cancel();
    const size = Number(whole?.ok && whole.headers.get('Content-Length'));
    const end = size > 0 ? await request(`${size - 1}-${size}`) : undefined;
    if (end?.status === 206 && (await end.blob()).size === 1) return size;
  }
  return undefined;
}

function request(url: URL, { signal }: Job, init?: RequestInit): Promise<Response> {
  return withRetries(async () => {
    const response = await fetch(url, { ...ANONYMOUS, signal, ...init }).catch(() =>
      explainFailure(url, signal),
    );
    if (response.status !== 416) checkStatus(response);
    return response;
  });
}

export const downloadArchive = async (url: URL, job: Job): Promise<Blob> =>
  downloadWhole(await request(url, job), job);

/** A server that cannot be asked now is taken to have the same file. */
export const hasChanged = (file: RemoteFile): Promise<boolean> =>
  httpSource(file)
    .read(0, 1)
    .then(
      () => false,
      (error: unknown) => toProblem(error).code === 'remoteChanged',
    );

/** Reads by range where the server allows it, and downloads the whole file where it does not. */
export async function connectToArchive(url: URL, job: Job): Promise<SourceRef & { kind: 'url' | 'blob' }> {
  const response = await request(url, job, { headers: { Range: 'bytes=0-0' } });
  if (response.status === 416) return { kind: 'blob', blob: new Blob() };
  if (response.status === 206) {
    const size = contentRangeOf(response)?.total ?? (await askForSize(url, job.signal));
    if (size) return { kind: 'url', url: url.href, size, version: versionOf(response) };
    return { kind: 'blob', blob: await downloadArchive(url, job) };
  }
  return { kind: 'blob', blob: await downloadWhole(response, job) };
}
