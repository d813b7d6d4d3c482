import { expose, wrap } from 'comlink';
import type { FileRequest } from '../contracts/locate';
import {
  fromReply,
  moving,
  toReply,
  type CallContext,
  type Endpoint,
  type Line,
  type Listener,
  type Methods,
} from './protocol';

const PROGRESS_INTERVAL_MS = 250;

/** The worker's side of a connection. */
export function serve(loading: Promise<Methods>, line: Line): void {
  const running = new Map<number, AbortController>();
  const notify = wrap<Listener>(line);

  function contextFor(callId: number, signal: AbortSignal): CallContext<unknown> {
    let reportedAt = 0;
    return {
      signal,
      report(progress) {
        if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
        reportedAt = Date.now();
        void notify(callId, { progress });
      },
      async emit(event) {
        signal.throwIfAborted();
        return fromReply(await notify(callId, moving({ event }, event)));
      },
      locate: async (...wanted) => fromReply(await notify(callId, { wanted })) as FileRequest[],
    };
  }

  const endpoint: Endpoint = {
    async call(callId, method, input) {
      const controller = new AbortController();
      running.set(callId, controller);
      const reply = await toReply(async () =>
        (await loading)[method](input as never, contextFor(callId, controller.signal) as never),
      );
      running.delete(callId);
      // Stops whatever a failed call left under way in other workers.
      if (!('value' in reply)) controller.abort();
      return reply;
    },
    abort: (callId) => running.get(callId)?.abort(),
  };
  expose(endpoint, line);
}
