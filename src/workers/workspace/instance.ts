import type { Runner } from '../../core/operations/jobs/job';
import type { ChangeStore } from '../../core/workspace/changeStore';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { Workspace } from '../../core/workspace/workspace';
import { WorkerPool } from '../pool';
import type { CallContext } from '../rpc/protocol';
import { requestSibling } from '../rpc/siblingWorkers';

const MAX_DECODERS = 6;
export const pool = new WorkerPool(
  Math.min(Math.max(navigator.hardwareConcurrency, 2), MAX_DECODERS),
  requestSibling,
);

const runner: Runner = {
  concurrency: pool.size * 2,
  run: (name, input, signal, locate) => pool.call(name, input as never, { signal, locate }) as never,
};

/** What the worker needs of the page, which outlives it and so holds the store. */
export interface PageServices extends ChangeStore {
  changed(ids: DocumentId[]): Promise<void>;
}

export type PageCall = {
  [Name in keyof PageServices]: [name: Name, ...Parameters<PageServices[Name]>];
}[keyof PageServices];

let attached: (context: CallContext<PageCall>) => void;
const page = new Promise<CallContext<PageCall>>((resolve) => (attached = resolve));
const ask = async (...call: PageCall): Promise<never> => (await page).emit(call) as Promise<never>;

/** It never returns: its events are the worker's calls to the page. */
export function attachPage(_: undefined, context: CallContext<PageCall>): Promise<never> {
  attached(context);
  return new Promise(() => undefined);
}

export const workspace = new Workspace({
  runner,
  onChange: (ids) => ask('changed', ids),
  store: {
    keep: (...input) => ask('keep', ...input),
    write: (...input) => ask('write', ...input),
    read: (...input) => ask('read', ...input),
  },
});
