import { transfer, type Endpoint as Port } from 'comlink';
import type { Progress, ReportingJob } from '../base/job';
import { isAbort, ReliquaryError, toProblem, type Problem } from '../base/problems';
import type { Locate, TaskContext } from '../contracts/locate';

/** `emit` resolves with what the caller made of the event. */
export interface CallContext<Event = never> extends ReportingJob<Event>, TaskContext {}

export type Methods = Record<string, (input: never, context: never) => unknown>;
export type InputOf<Method extends Methods[string]> = Parameters<Method>[0];
export type OutputOf<Method extends Methods[string]> = Awaited<ReturnType<Method>>;
export type EventOf<Method extends Methods[string]> =
  Parameters<Method>[1] extends ReportingJob<infer Event> ? Event : never;

export interface CallOptions<Event = never> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  onEvent?(event: Event): unknown;
  locate?: Locate;
}

/** Errors cross threads as data, so that they keep their code. */
export type Reply = { value: unknown } | { problem: Problem } | { aborted: true };

export type Notification = { progress: Progress } | { event: unknown } | { wanted: Parameters<Locate> };
export type Listener = (callId: number, notification: Notification) => Promise<Reply>;

/** One end of the line to another thread: a Web Worker's, or that of one of Node's. */
export type Line = Port;

export interface Thread extends Line {
  /** Hears of its death. */
  onerror: ((event: never) => void) | null;
  terminate(): void;
  /** Node waits for a thread only while it is busy. */
  setBusy?(isBusy: boolean): void;
}

export interface Endpoint {
  call(callId: number, method: string, input: unknown): Promise<Reply>;
  abort(callId: number): void;
}

/** Moves the `bytes` or `pixels` of a payload to the other thread instead of copying them. */
export function moving<Message>(message: Message, payload: unknown): Message {
  const { bytes, pixels } = (payload ?? {}) as Record<string, unknown>;
  return transfer(
    message,
    [bytes, pixels].flatMap((view) => (ArrayBuffer.isView(view) ? [view.buffer as ArrayBuffer] : [])),
  );
}

export async function toReply(work: () => unknown): Promise<Reply> {
  try {
    const value = await work();
    return moving({ value }, value);
  } catch (error) {
    return isAbort(error) ? { aborted: true } : { problem: toProblem(error) };
  }
}

export function fromReply(reply: Reply): unknown {
  if ('value' in reply) return reply.value;
  throw 'problem' in reply ? new ReliquaryError(reply.problem) : new DOMException('Cancelled', 'AbortError');
}
