import { fail, toProblem, type Problem } from './problems';
import { concatBytes } from './bytes';
import { lengthWithin, type ByteSource } from './source';
import { words } from './words';

/** A file on a server that honours Range requests, as it was when it was opened. */
export interface RemoteFile {
  url: string;
  size: number;
  version: string;
}

/** Nothing that identifies the user goes out, and no cache mixes parts of two versions. */
export const ANONYMOUS: RequestInit = {
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
  cache: 'no-store',
};

/** Compared by us, because If-Range would need a CORS preflight that most hosts refuse. */
export function versionOf({ headers }: Response): string {
  return `${headers.get('ETag') ?? ''} ${headers.get('Last-Modified') ?? ''}`;
}

export function checkStatus({ ok, status }: Response): void {
  if (status === 404 || status === 410) fail(words.urlNotFound);
  if (!ok) fail(words.httpStatus, { status });
}

/** Undefined where the server hides the header from other origins. */
export function contentRangeOf({ headers }: Response): { start: number; total: number } | undefined {
  const match = /^bytes (\d+)-\d+\/(\d+)$/i.exec(headers.get('Content-Range') ?? '');
  return match ? { start: Number(match[1]), total: Number(match[2]) } : undefined;
}

/** Whether asking again may help. */
export const isTransient = ({ code, values }: Problem): boolean =>
  code === 'connectionDropped' ||
  code === 'serverUnreachable' ||
  (code === 'httpStatus' && /^(408|429|5)/.test(String(values.status)));

const RETRY_DELAYS_MS = [200, 800];

export async function withRetries<Result>(request: () => Promise<Result>): Promise<Result> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isTransient(toProblem(error))) throw error;
      await new Promise((resume) => setTimeout(resume, delay));
    }
  }
  return request();
}

export function httpSource({ url, size, version }: RemoteFile): ByteSource {
  const dropped = (): never => fail(words.connectionDropped);

  async function read(offset: number, wanted: number): Promise<Uint8Array> {
    const length = lengthWithin(size, offset, wanted);
    if (length === 0) return new Uint8Array();
    const headers = { Range: `bytes=${offset}-${offset + length - 1}` };
    const response = await fetch(url, { ...ANONYMOUS, headers }).catch(dropped);
    const range = contentRangeOf(response);
    try {
      if (response.status === 416) fail(words.remoteChanged);
      checkStatus(response);
      if (versionOf(response) !== version || (range && range.total !== size)) fail(words.remoteChanged);
      const whole = response.status === 200 && length === size;
      if (!whole && (response.status !== 206 || (range && range.start !== offset))) fail(words.wrongRange);
    } catch (error) {
      void response.body?.cancel();
      throw error;
    }
    const bytes = new Uint8Array(await response.arrayBuffer().catch(dropped));
    if (bytes.length === 0 || bytes.length > length) fail(words.wrongRange);
    // A server may send less than was asked for.
    return bytes.length === length
      ? bytes
      : concatBytes([bytes, await read(offset + bytes.length, length - bytes.length)]);
  }

  return { size, read: (offset, length) => withRetries(() => read(offset, length)) };
}
