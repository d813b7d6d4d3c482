import type { SourceRef } from '../core/contracts/sourceRef';
import type { ViewOptions } from '../core/contracts/views';
import type { DocumentId } from '../core/workspace/editedArchive';
import { Connection } from '../workers/rpc/connection';
import type { CallOptions, EventOf, InputOf, OutputOf } from '../workers/rpc/protocol';
import { startWorkspaceWorker } from '../workers/start';
import type { WorkspaceApi } from '../workers/workspaceApi';
import type { PageCall, PageServices } from '../workers/workspace/instance';
import { changeStore } from './changeStore';
import { allDocs, archiveDocs } from './documents';

type WorkspaceWorker = Connection<WorkspaceApi>;

let current: { connection: WorkspaceWorker; restored: Promise<void> } | undefined;
let onRestart: (() => void) | undefined;

export function whenWorkspaceRestarts(listener: () => void): void {
  onRestart = listener;
}

let onChange: PageServices['changed'] | undefined;

export function whenArchivesChange(listener: PageServices['changed']): void {
  onChange = listener;
}

async function serveWorker([name, ...input]: PageCall): Promise<unknown> {
  if (name === 'changed') return onChange?.(input[0] as DocumentId[]);
  const store = await changeStore();
  return Reflect.apply(store[name], store, input);
}

const supplied = new Map<string, SourceRef>();
let preferences: ViewOptions = {};

/** Makes a file of the user's, such as a palette, reachable by `resolve`. */
export async function supplyFile(path: string, blob: Blob): Promise<void> {
  const content: SourceRef = { kind: 'blob', blob: new Blob([await blob.arrayBuffer()]) };
  supplied.delete(path);
  supplied.set(path, content);
  await callWorkspace('supply', { path, content });
  await onChange?.(archiveDocs().map(({ id }) => id));
}

/** Sets how all files are read from now on. */
export async function prefer(options: ViewOptions): Promise<void> {
  preferences = { ...preferences, ...options };
  await callWorkspace('prefer', options);
  await onChange?.(archiveDocs().map(({ id }) => id));
}

/** Opens every tab again in a new worker. One that fails stays listed, and says so when it is used. */
async function restore(connection: WorkspaceWorker): Promise<void> {
  for (const [path, content] of supplied) await connection.call('supply', { path, content });
  await connection.call('prefer', preferences);
  for (const doc of [...archiveDocs(), ...allDocs().filter(({ origin }) => 'members' in origin)]) {
    const { id, name, origin, journalId, saveOptions, summary } = doc;
    try {
      if (origin.kind === 'merged') await connection.call('merge', { id, order: origin.members });
      if (origin.kind === 'comparison') await connection.call('compare', { id, members: origin.members });
      if (origin.kind === 'archive') {
        const ref = summary?.archive?.ref ?? origin.ref;
        await connection.call('open', { id, ref, name, journalId, saveOptions, inside: origin.inside });
        await connection.call('readNamesAs', { id, encoding: doc.nameEncoding });
      }
      await connection.call('layOut', { id, query: doc.query });
    } catch {
      continue;
    }
  }
}

/** The worker that owns the archives' tables. It is started, or started again, as needed. */
export function startWorkspace(): NonNullable<typeof current> {
  if (!current?.connection.alive) {
    const connection: WorkspaceWorker = new Connection(startWorkspaceWorker());
    // It ends only with the worker.
    connection.call('attachPage', undefined, { onEvent: serveWorker }).catch(() => undefined);
    const restarted = current !== undefined;
    current = {
      connection,
      restored: restarted ? restore(connection).catch(() => undefined) : Promise.resolve(),
    };
    if (restarted) onRestart?.();
  }
  return current;
}

export async function callWorkspace<Name extends keyof WorkspaceApi>(
  method: Name,
  input: InputOf<WorkspaceApi[Name]>,
  options?: CallOptions<EventOf<WorkspaceApi[Name]>>,
): Promise<OutputOf<WorkspaceApi[Name]>> {
  const { connection, restored } = startWorkspace();
  await restored;
  return connection.call(method, input, options);
}
