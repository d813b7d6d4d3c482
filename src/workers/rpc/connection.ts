import { expose, wrap, type Remote } from 'comlink';
import { problem, ReliquaryError } from '../../core/base/problems';
import {
  fromReply,
  toReply,
  type CallOptions,
  type Endpoint,
  type EventOf,
  type InputOf,
  type Listener,
  type Methods,
  type OutputOf,
} from './protocol';
import type { WorkerHandle } from './siblingWorkers';
import { words as baseWords } from '../../core/base/words';

interface PendingCall extends CallOptions<never> {
  reject(error: unknown): void;
}

/** Typed, cancellable calls to one worker. Every call settles, even if the worker dies. */
export class Connection<Api extends Methods> {
  alive = true;
  private readonly endpoint: Remote<Endpoint>;
  private readonly pending = new Map<number, PendingCall>();
  private readonly listening = new AbortController();
  private nextCallId = 0;

  constructor(private readonly worker: WorkerHandle) {
    this.endpoint = wrap<Endpoint>(worker);
    worker.onerror = () => this.close();
    const listener: Listener = (callId, notification) =>
      toReply(async () => {
        const call = this.pending.get(callId);
        if ('progress' in notification) return call?.onProgress?.(notification.progress);
        if ('wanted' in notification) return call?.locate?.(notification.wanted) ?? [];
        return call?.onEvent?.(notification.event as never);
      });
    // Comlink's `proxy` would open a MessagePort, which is no way for blobs: see siblingWorkers.ts.
    expose(listener, {
      postMessage: (message, transfer) => worker.postMessage(message, transfer),
      addEventListener: (type, handler) =>
        worker.addEventListener(type, handler, { signal: this.listening.signal }),
      removeEventListener: (type, handler) => worker.removeEventListener(type, handler),
    });
    // A worker that is killed sends no event, but it does let go of its lock.
    void this.endpoint.start().then((lock?: string) => {
      if (lock) void navigator.locks.request(lock, () => this.close());
    });
  }

  get load(): number {
    return this.pending.size;
  }

  async call<Name extends keyof Api & string>(
    method: Name,
    input: InputOf<Api[Name]>,
    options: CallOptions<EventOf<Api[Name]>> = {},
  ): Promise<OutputOf<Api[Name]>> {
    const { signal } = options;
    signal?.throwIfAborted();
    if (!this.alive) throw new ReliquaryError(problem(baseWords.workerDied));
    const callId = this.nextCallId++;
    const abort = (): void => {
      void this.endpoint.abort(callId);
      this.pending.get(callId)?.reject(signal!.reason);
    };
    signal?.addEventListener('abort', abort);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.pending.set(callId, { ...options, reject });
        this.endpoint.call(callId, method, input).then(fromReply).then(resolve, reject);
      })) as OutputOf<Api[Name]>;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.pending.delete(callId);
    }
  }

  close(): void {
    this.alive = false;
    // Comlink holds the worker until its proxy is collected, so the worker must not lead back to the proxy.
    this.worker.onerror = null;
    this.listening.abort();
    this.worker.terminate();
    for (const call of this.pending.values()) call.reject(new ReliquaryError(problem(baseWords.workerDied)));
  }
}
