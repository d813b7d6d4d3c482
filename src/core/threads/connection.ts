import { expose, wrap, type Remote } from 'comlink';
import { problem, ReliquaryError } from '../base/problems';
import { words as baseWords } from '../base/words';
import {
  fromReply,
  toReply,
  type CallOptions,
  type Endpoint,
  type EventOf,
  type InputOf,
  type Line,
  type Listener,
  type Methods,
  type OutputOf,
  type Thread,
} from './protocol';

interface PendingCall extends CallOptions<never> {
  reject(error: unknown): void;
}

/** Typed, cancellable calls to one worker. Every call settles, even if the worker dies. */
export class Connection<Api extends Methods> {
  alive = true;
  private readonly endpoint: Remote<Endpoint>;
  private readonly pending = new Map<number, PendingCall>();
  private stopListening?: () => void;
  private nextCallId = 0;

  constructor(private readonly worker: Thread) {
    this.endpoint = wrap<Endpoint>(worker);
    worker.onerror = () => this.close();
    const listener: Listener = (callId, notification) =>
      toReply(async () => {
        const call = this.pending.get(callId);
        if ('progress' in notification) return call?.onProgress?.(notification.progress);
        if ('wanted' in notification) return call?.locate?.(...notification.wanted) ?? [];
        return call?.onEvent?.(notification.event as never);
      });
    // Comlink's `proxy` would open a MessagePort, which is no way for blobs: see siblingWorkers.ts.
    const line: Line = {
      postMessage: (message, transfer) => worker.postMessage(message, transfer),
      addEventListener: (type, handler) => {
        worker.addEventListener(type, handler);
        this.stopListening = () => worker.removeEventListener(type, handler);
      },
      removeEventListener() {},
    };
    expose(listener, line);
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
    this.worker.setBusy?.(true);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.pending.set(callId, { ...options, reject });
        this.endpoint.call(callId, method, input).then(fromReply).then(resolve, reject);
      })) as OutputOf<Api[Name]>;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.pending.delete(callId);
      this.worker.setBusy?.(this.load > 0);
    }
  }

  close(): void {
    this.alive = false;
    // Comlink holds the worker until its proxy is collected, so the worker must not lead back to the proxy.
    this.worker.onerror = null;
    this.stopListening?.();
    this.worker.terminate();
    for (const call of this.pending.values()) call.reject(new ReliquaryError(problem(baseWords.workerDied)));
  }
}
