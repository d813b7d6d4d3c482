import { create } from 'zustand';
import { baseName } from '../core/base/paths';
import type { ViewOptions } from '../core/contracts/views';
import { Connection } from '../core/threads/connection';
import type { CallOptions, EventOf, InputOf, OutputOf } from '../core/threads/protocol';
import type { DocumentId } from '../core/workspace/editedArchive';
import { BrowserChangeStore } from '../platform/changeStore';
import { startWorkspaceWorker } from '../workers/start';
import type { PageCall, PageServices, WorkspaceApi } from '../workers/workspaceApi';
import { allDocs, archiveDocs, outerIdOf } from './documents';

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

let store: Promise<BrowserChangeStore> | undefined;

/** It lives in the page, so that a new worker finds the changes that a dead one had. */
export const changeStore = (): Promise<BrowserChangeStore> =>
  (store ??= import('./storing').then(({ startStore }) => startStore()));

async function serveWorker([name, ...input]: PageCall): Promise<unknown> {
  if (name === 'changed') return onChange?.(input[0] as DocumentId[]);
  const store = await changeStore();
  return Reflect.apply(store[name], store, input);
}

/** All that a new worker has to be told again, apart from the tabs. */
const supplies: InputOf<WorkspaceApi['supply']>[] = [];
let preferences: ViewOptions = {};

/** Counts the times that files were supplied or a way of reading was chosen, so that what is on show is read again. */
export const useReadingChanges = create(() => 0);

async function readAllAgain(): Promise<void> {
  useReadingChanges.setState((times) => times + 1, true);
  await onChange?.(archiveDocs().map(({ id }) => id));
}

/** Makes files of the user's, such as palettes, reachable by `resolve`. `companion` is the id of their kind. */
export async function supplyFiles(
  companion: string,
  files: InputOf<WorkspaceApi['supply']>['files'],
): Promise<OutputOf<WorkspaceApi['supply']>> {
  const report = await callWorkspace('supply', { companion, files });
  supplies.push({ companion, files });
  await readAllAgain();
  return report;
}

/** Sets how all files are read from now on. */
export async function prefer(options: ViewOptions): Promise<void> {
  preferences = { ...preferences, ...options };
  await callWorkspace('prefer', options);
  await readAllAgain();
}

/** Opens every tab again in a new worker. One that fails stays listed, and says so when it is used. */
async function restore(connection: WorkspaceWorker): Promise<void> {
  for (const input of supplies) await connection.call('supply', input);
  await connection.call('prefer', preferences);
  for (const doc of [...archiveDocs(), ...allDocs().filter(({ origin }) => 'members' in origin)]) {
    const { id, name, origin, journalId, summary } = doc;
    try {
      if (origin.kind === 'merged') await connection.call('merge', { id, order: origin.members });
      else if (origin.kind === 'comparison')
        await connection.call('compare', { id, members: origin.members });
      else if (outerIdOf(id))
        await connection.call('openInner', { id: outerIdOf(id)!, file: Number(baseName(id)) });
      else if (origin.kind === 'archive') {
        const { ref = origin.ref!, settings } = summary?.archive ?? {};
        await connection.call('open', {
          id,
          ref,
          name,
          journalId,
          settings,
          fingerprint: origin.fingerprint,
        });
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
