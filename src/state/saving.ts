import type { FileProblem } from '../core/base/job';
import type { Problem } from '../core/base/problems';
import type { FactLabel } from '../core/contracts/archive';
import type { Finding } from '../core/contracts/rules';
import type { SaveOptions } from '../core/contracts/saveTypes';
import type { NewFormat } from '../core/operations/save/newArchive';
import type { Settings } from '../core/workspace/editedArchive';
import { message, say, t, type Message } from '../i18n';
import { formatSize } from '../i18n/format';
import { Download, downloadBlob } from '../platform/download';
import type { PickedFile } from '../platform/pickedFiles';
import type { SaveEvent } from '../workers/workspaceApi';
import { ask } from './dialogs';
import { docOf, newDoc, type Doc, type DocumentId } from './documents';
import { editInJob, incoming } from './editing';
import { extract } from './extracting';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { notify, type Notice } from './notices';
import { addOpened, openOne } from './opening';
import { outbox } from './outbox';
import { remedyFor } from './remedy';
import { words } from './words';
import { callWorkspace } from './workspace';

export function factOf(doc: Doc, label: FactLabel): string | number | undefined {
  return doc.summary?.archive?.facts.find((fact) => fact.label === label)?.value;
}

export function configure(id: DocumentId, settings: Settings): Promise<void> {
  return outbox.inTurn(id, () => callWorkspace('configure', { id, settings }));
}

const lineOf = ({ at, problem }: Finding): Message | Problem =>
  at ? message(words.inFile, { path: at.path, text: say(problem) }) : problem;

/** Downloads the files that findings say the game would take loose, as a zip with their folders. */
function looseFilesOffer(id: DocumentId, findings: Finding[]): Notice['action'] {
  const paths = [...new Set(findings.flatMap(({ looseFiles = [] }) => looseFiles))];
  function run(): unknown {
    const doc = docOf(id);
    return doc && extract(doc, { scope: { paths } });
  }
  return paths.length > 0 ? { label: message(words.downloadLoose), run } : undefined;
}

/** Only what would stop the game or lose the edit is asked about first. */
function confirmSave(id: DocumentId, findings: Finding[]): boolean | Promise<boolean> {
  if (!findings.some(({ level }) => level === 'error')) return true;
  return ask({
    title: message('save.warningTitle'),
    lines: findings.filter(({ level, looseFiles }) => level === 'error' || looseFiles).map(lineOf),
    confirm: message('save.anyway'),
    instead: looseFilesOffer(id, findings),
  });
}

export async function save(id: DocumentId, options: Partial<SaveOptions> = {}): Promise<void> {
  const failure = message('save.failed');
  const key = JSON.stringify(['save', id, options, docOf(id)?.summary?.archive?.history.position]);
  function stop(files: FileProblem[]): void {
    const action = remedyFor(
      id,
      files.map(({ problem }) => problem),
    );
    notify({ tone: 'error', title: failure, lists: [{ heading: message('save.refusals'), files }], action });
  }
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
    const { fileName, findings, saved } = await callWorkspace(
      'save',
      { id, options },
      { ...job.options, onEvent },
    ).catch((error: unknown) => {
      download?.abort();
      throw error;
    });
    const refusals = findings.flatMap(({ stopsSave, at, problem }) =>
      stopsSave ? { path: at?.path ?? fileName, problem } : [],
    );
    if (refusals.length > 0) return stop(refusals);
    if (!saved) return;
    const { entries: count, decoded } = saved.checked;
    const action = looseFilesOffer(id, findings);
    notify({
      // The saved archive alone is then not what the user meant.
      tone: action ? 'warning' : 'success',
      title: message(words.handedOver, { name: fileName, size: formatSize(saved.size) }),
      lines: [
        ...(count > 0 ? [message('save.checked', { count, decoded })] : []),
        ...findings.filter(({ level }) => level !== 'error').map(lineOf),
        message(words.checkDownloads),
      ],
      action,
    });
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
