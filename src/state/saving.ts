import type { FileProblem } from '../core/base/job';
import type { FactLabel } from '../core/contracts/archive';
import type { SaveOptions } from '../core/contracts/saveTypes';
import type { NewFormat } from '../core/operations/save/newArchive';
import type { Settings } from '../core/workspace/editedArchive';
import type { SaveReport } from '../core/workspace/saving';
import { message, t, type Message } from '../i18n';
import { Download, downloadBlob } from '../platform/download';
import type { PickedFile } from '../platform/pickedFiles';
import type { SaveEvent } from '../workers/workspaceApi';
import { docOf, newDoc, type Doc, type DocumentId } from './documents';
import { editInJob, incoming } from './editing';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify } from './notices';
import { addOpened, openOne } from './opening';
import { outbox } from './outbox';
import { confirmSave, savedNotice } from './problems/verdict';
import { remedyFor } from './remedy';
import { callWorkspace } from './workspace';

export function factOf(doc: Doc, label: FactLabel): string | number | undefined {
  return doc.summary?.archive?.facts.find((fact) => fact.label === label)?.value;
}

/** What a save says outdates what the archive's last one said. */
const topicOf = (id: DocumentId): string => `save ${id}`;

export function configure(id: DocumentId, settings: Settings): Promise<void> {
  return outbox.inTurn(id, () => callWorkspace('configure', { id, settings }));
}

export function reportRefusals(id: DocumentId, title: Message, files: FileProblem[]): void {
  const action = remedyFor(
    id,
    files.map(({ problem }) => problem),
  );
  notify({
    tone: 'error',
    topic: topicOf(id),
    title,
    lists: [{ heading: message('save.refusals'), files }],
    action,
  });
}

export const refusalsOf = ({ fileName, findings }: SaveReport): FileProblem[] =>
  findings.flatMap(({ stopsSave, at, problem }) =>
    stopsSave ? { path: at?.path ?? fileName, problem } : [],
  );

export async function save(id: DocumentId, options: Partial<SaveOptions> = {}): Promise<void> {
  const failure = message('save.failed');
  const key = JSON.stringify(['save', id, options, docOf(id)?.summary?.archive?.history.position]);
  const stop = (files: FileProblem[]): void => reportRefusals(id, failure, files);
  await runJob({ label: message('save.job'), failure, documentIds: [id], key }, async (job) => {
    const refusedTyping = await outbox.settle(id);
    if (refusedTyping.length > 0) return stop(refusedTyping);
    await waitForNames([id], job);
    let download: Download | undefined;
    function onEvent(event: SaveEvent): unknown {
      if ('findings' in event) return confirmSave(id, event.findings);
      if ('bytes' in event) return download!.write(event.bytes);
      if ('isEnd' in event) return download!.finish();
      return event.blob
        ? downloadBlob(event.blob, event.fileName)
        : void (download = new Download(event.fileName));
    }
    const report = await callWorkspace('save', { id, options }, { ...job.options, onEvent }).catch(
      (error: unknown) => {
        download?.abort();
        throw error;
      },
    );
    const [{ saved }, refusals] = [report, refusalsOf(report)];
    if (refusals.length > 0) return stop(refusals);
    if (saved) notify({ ...savedNotice(id, report, saved, options), topic: topicOf(id) });
  });
}

/** With the fingerprint of an earlier new archive, it is offered that one's stored changes. */
export async function createArchive(format: NewFormat, files: PickedFile[], earlier?: string): Promise<void> {
  await openOne(t('new.title'), async (job) => {
    const { id, journalId } = newDoc('', { kind: 'archive' });
    const { name, fingerprint } = await callWorkspace(
      'create',
      { id, journalId, format, fingerprint: earlier },
      job.options,
    );
    const doc = await addOpened({ ...newDoc(name, { kind: 'archive', fingerprint }), id, journalId }, job, {
      format,
    });
    // The folder that was picked is the archive's top level, not a folder in it.
    const inside = files.map(({ path, file }) => incoming({ path: path.slice(path.indexOf('/') + 1), file }));
    const fromFolder = files.some(({ path }) => path.includes('/'));
    if (files.length > 0)
      await editInJob(doc.id, { kind: 'import', files: inside, fromTopLevel: fromFolder }, job);
    return doc;
  });
}
