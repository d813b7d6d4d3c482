import type { SourceRef } from '../core/contracts/sourceRef';
import { GiB } from '../core/base/bytes';
import { ANONYMOUS, checkStatus, contentRangeOf, versionOf } from '../core/base/httpSource';
import type { Job } from '../core/base/job';
import { fail, problem, ReliquaryError } from '../core/base/problems';

/** Browsers fail on larger blobs in a private window. */
const MAX_DOWNLOAD_BYTES = 2 * GiB;

export function parseArchiveUrl(typed: string): URL {
  if (!URL.canParse(typed.trim(), location.href)) fail('badUrl');
  const url = new URL(typed.trim(), location.href);
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) fail('badUrl');
  return url;
}

/** A failed fetch gives no reason. If an opaque request gets through, the server is there and CORS refused. */
async function explainFailure(url: URL, signal: AbortSignal): Promise<never> {
  const reachable = await fetch(url, { ...ANONYMOUS, method: 'HEAD', mode: 'no-cors', signal }).then(
    Boolean,
    () => false,
  );
  signal.throwIfAborted();
  if (reachable) fail(url.origin === location.origin ? 'connectionDropped' : 'corsRefused');
  return fail(
    location.protocol === 'https:' && url.protocol === 'http:' ? 'insecureUrl' : 'serverUnreachable',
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
        throw (refusal = new ReliquaryError(problem('downloadTooLarge', { limit: MAX_DOWNLOAD_BYTES })));
      }
      report({ done, total: Math.max(total, done), unit: 'bytes' });
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
    signal.throwIfAborted();
    throw refusal ?? new ReliquaryError(problem('connectionDropped'));
  });
}

/** Reads by range where the server allows it, and downloads the whole file where it does not. */
export async function connectToArchive(url: URL, job: Job): Promise<SourceRef> {
  const { signal } = job;
  const request = (init: RequestInit): Promise<Response> =>
    fetch(url, { ...ANONYMOUS, signal, ...init }).catch(() => explainFailure(url, signal));

  let response = await request({ headers: { Range: 'bytes=0-0' } });
  if (response.status === 416) return { kind: 'blob', blob: new Blob() };
  checkStatus(response);
  if (response.status === 206) {
    // Other origins see Content-Range only if the server exposes it, but always see Content-Length.
    const size =
      contentRangeOf(response)?.total ??
      Number(
        await request({ method: 'HEAD' }).then((head) => (head.ok ? head.headers.get('Content-Length') : 0)),
      );
    if (size > 0) return { kind: 'url', url: url.href, size, version: versionOf(response) };
    response = await request({});
    checkStatus(response);
  }
  return { kind: 'blob', blob: await downloadWhole(response, job) };
}
