import { Connection } from '../workers/rpc/connection';
import type { CallOptions, EventOf, InputOf, OutputOf } from '../workers/rpc/protocol';
import { startWorkspaceWorker } from '../workers/start';
import type { WorkspaceApi } from '../workers/workspace.worker';
import { allDocs, archiveDocs, changesOf } from './documents';

type Workspace = Connection<WorkspaceApi>;

let current: { connection: Workspace; restored: Promise<void> } | undefined;
let onRestart: (() => void) | undefined;

export function whenWorkspaceRestarts(listener: () => void): void {
  onRestart = listener;
}

/** Opens every tab again in a new worker. One that fails stays listed, and says so when it is used. */
async function restore(connection: Workspace): Promise<void> {
  for (const doc of [...archiveDocs(), ...allDocs().filter(({ origin }) => 'members' in origin)]) {
    const { id, origin, nameEncoding } = doc;
    try {
      if (origin.kind === 'merged') await connection.call('merge', { id, order: origin.members });
      if (origin.kind === 'comparison') await connection.call('compare', { id, members: origin.members });
      if (origin.kind === 'archive') {
        await connection.call('open', { id, ref: origin.ref });
        await connection.call('configure', { id, changes: changesOf(doc), nameEncoding });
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
    const connection: Workspace = new Connection(startWorkspaceWorker());
    const restarted = current !== undefined;
    current = { connection, restored: restore(connection) };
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
