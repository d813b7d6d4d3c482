import { withoutExtension } from '../core/base/paths';
import type { CodePage } from '../core/base/text';
import { message } from '../i18n';
import { downloadBlob } from '../platform/download';
import { expandTo, refresh, selectedFileId } from './browsing';
import { archiveDocs, docOf, updateDoc, type Doc, type DocumentId } from './documents';
import { runJob, useJobs, type JobHandle } from './jobs';
import { notify } from './notices';
import { callWorkspace, whenWorkspaceRestarts } from './workspace';

/** One search at a time, so that each archive profits from the names found before it. */
let queue: Promise<unknown> = Promise.resolve();

/** A file that gains a name moves to another folder, and the selection must follow it there. */
async function showNewNames({ ids }: { ids: DocumentId[] }): Promise<void> {
  await refresh(...ids);
  for (const id of ids) {
    const doc = docOf(id);
    const fileId = doc && selectedFileId(doc);
    if (fileId !== undefined && !doc?.layout?.ids.includes(fileId)) await expandTo(id, fileId);
  }
}

/** A search that is cancelled keeps what it had found. */
function showingNames<Result>(ids: DocumentId[], search: Promise<Result>): Promise<Result> {
  return search.finally(() => showNewNames({ ids }));
}

/** `thorough` also reads through a large archive on a server, which is otherwise left for the user to ask for. */
export function recoverNames(ids: DocumentId[], { thorough = false } = {}): void {
  for (const id of ids) {
    const name = docOf(id)?.name ?? '';
    const turn = queue;
    const spec = {
      label: message('names.job', { name }),
      failure: message('names.failed', { name }),
      documentIds: [id],
      naming: [id],
      background: true,
    };
    const recovery = runJob(spec, async ({ options }) => {
      await Promise.race([turn, new Promise((resolve) => options.signal.addEventListener('abort', resolve))]);
      recoverNames(
        await showingNames(
          [id],
          callWorkspace('recover', { id, thorough }, { ...options, onEvent: showNewNames }),
        ),
      );
    });
    queue = Promise.all([turn, recovery]).then(() => undefined);
  }
}

whenWorkspaceRestarts(() => recoverNames(archiveDocs().map(({ id }) => id)));

/** Holds a job back until these archives have their names, or the user says to go on without. */
export async function waitForNames(ids: DocumentId[], job: JobHandle): Promise<void> {
  const othersAreNaming = (): boolean =>
    useJobs
      .getState()
      .jobs.some(
        ({ controller, naming }) =>
          controller.signal !== job.signal && naming?.some((id) => ids.includes(id)),
      );
  if (!othersAreNaming()) return;
  let unsubscribe!: () => void;
  await new Promise<void>((resolve) => {
    job.update({ skipWaiting: resolve });
    job.signal.addEventListener('abort', () => resolve());
    unsubscribe = useJobs.subscribe(() => othersAreNaming() || resolve());
  });
  unsubscribe();
  job.update({ skipWaiting: undefined, since: Date.now() });
  job.signal.throwIfAborted();
}

/** Resolves with whether it named anything. A `tentative` one that does not is passed over in silence. */
export async function applyListfile(
  file: File,
  { background = false, tentative = false } = {},
): Promise<boolean> {
  const { name } = file;
  const documentIds = archiveDocs().map(({ id }) => id);
  const spec = {
    label: message('listfile.job', { name }),
    failure: message('listfile.failed', { name }),
    documentIds,
    naming: documentIds,
    background,
  };
  const hasNamed = await runJob(spec, async ({ options }) => {
    const { named, lines, ids } = await showingNames(
      documentIds,
      callWorkspace('applyListfile', { list: file }, { ...options, onEvent: showNewNames }),
    );
    if (named === 0 && tentative) return false;
    notify({
      tone: named > 0 ? 'success' : 'info',
      title: message('listfile.done', { name, count: named, lines }),
    });
    recoverNames(ids);
    return named > 0;
  });
  return hasNamed ?? false;
}

/** Resolves with the names that are in the archive. */
export function tryPattern(
  { id, name }: Doc,
  pattern: string,
  { announce = false } = {},
): Promise<string[] | undefined> {
  return runJob(
    {
      label: message('names.job', { name }),
      failure: message('names.failed', { name }),
      documentIds: [id],
      naming: [id],
    },
    async ({ options }) => {
      const { names, named } = await showingNames(
        [id],
        callWorkspace('tryPattern', { id, pattern }, { ...options, onEvent: showNewNames }),
      );
      if (named > 0) recoverNames([id]);
      const title = message(names.length > 0 ? 'names.found' : 'names.notFound', { count: names.length });
      if (announce)
        notify({ tone: 'info', title, lists: [{ heading: message('search.results'), files: names }] });
      return names;
    },
  );
}

export async function exportListfile({ id, name }: Doc): Promise<void> {
  await runJob(
    { label: message('export.job'), failure: message('export.failed'), documentIds: [id] },
    async (job) => {
      await waitForNames([id], job);
      downloadBlob(await callWorkspace('exportNames', { id }), `${withoutExtension(name)}-listfile.txt`);
    },
  );
}

export async function forgetNames(): Promise<void> {
  await runJob({ label: message('names.forget'), failure: message('names.forgetFailed') }, async () => {
    await callWorkspace('forgetRemembered', undefined);
    notify({ tone: 'success', title: message('names.forgotten') });
  });
}

export async function setNameEncoding(doc: Doc, nameEncoding: CodePage | undefined): Promise<void> {
  updateDoc(doc.id, { nameEncoding });
  await callWorkspace('readNamesAs', { id: doc.id, encoding: nameEncoding });
  await showNewNames({ ids: [doc.id] });
}
