import { withoutExtension } from '../core/base/paths';
import { Queue } from '../core/base/queue';
import { message } from '../i18n';
import { downloadBlob } from '../platform/download';
import { expandTo, selectedFileId } from './browsing';
import { archiveDocs, docOf, useDocuments, type Doc, type DocumentId } from './documents';
import { runJob, useJobs, type JobHandle } from './jobs';
import { notify } from './notices';
import { callWorkspace, whenWorkspaceRestarts } from './workspace';

/** One search at a time, so that each archive profits from the names found before it. */
const searches = new Queue();

/** A file that gains a name moves to another folder, and the selection must follow it there. */
useDocuments.subscribe(({ documents }, before) => {
  for (const doc of documents) {
    const [fileId, earlier] = [selectedFileId(doc), before.documents.find(({ id }) => id === doc.id)];
    const hasGainedNames = (doc.summary?.nameless ?? 0) < (earlier?.summary?.nameless ?? 0);
    if (hasGainedNames && fileId !== undefined && !doc.layout?.ids.includes(fileId))
      void expandTo(doc.id, fileId);
  }
});

/** `thorough` also reads through a large archive on a server, which is otherwise left for the user to ask for. */
export function recoverNames(ids: DocumentId[], { thorough = false } = {}): void {
  for (const id of ids) {
    const name = docOf(id)?.label ?? '';
    const spec = {
      label: message('names.job', { name }),
      failure: message('names.failed', { name }),
      documentIds: [id],
      naming: [id],
      background: true,
    };
    void runJob(spec, async ({ signal, options }) => {
      const search = searches.run(() => callWorkspace('findNames', { id, thorough }, options));
      // One that is cancelled while it waits must end at once.
      await Promise.race([
        search,
        new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
      ]);
      recoverNames((await search).filter(docOf));
    });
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
    const { named, lines, ids } = await callWorkspace(
      'applyListfile',
      { listfile: { kind: 'blob', blob: file } },
      options,
    );
    if (named === 0 && tentative) return false;
    notify({
      tone: named > 0 ? 'success' : 'info',
      title: message('listfile.done', { name, count: named, lines }),
    });
    recoverNames(ids.filter(docOf));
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
      const { names, named } = await callWorkspace('tryNames', { id, pattern }, options);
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
    await (await import('../platform/nameStore')).forgetNames();
    notify({ tone: 'success', title: message('names.forgotten') });
  });
}
