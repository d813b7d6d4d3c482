import type { ExtractReport } from '../core/operations/extract/extract';
import { words as extractWords } from '../core/operations/extract/words';
import type { Scope } from '../core/workspace/listing';
import { currentLanguage, message, t } from '../i18n';
import { formatSize } from '../i18n/format';
import { downloadBlob, downloadFrom } from '../platform/download';
import { pickOutputFolder } from '../platform/pickedFiles';
import type { WorkspaceApi } from '../workers/workspaceApi';
import { selectedFileId } from './browsing';
import { renewComparison } from './comparing';
import { archiveDocs, archivesBehind, type Doc } from './documents';
import { runJob, type JobHandle } from './jobs';
import { waitForNames } from './names';
import { foldersInExtraction, inBatchOrder, namesInManifest, stemOf } from './namesakes';
import { notify } from './notices';
import { outbox } from './outbox';
import { callWorkspace } from './workspace';

export interface ExtractChoices {
  scope: Scope | 'everyArchive';
  toFolder?: boolean;
  overwrite?: boolean;
  convertToPng?: boolean;
  playable?: boolean;
  lowerCase?: boolean;
}

export function announce({ written, bytes, skipped, failures, warnings, unconverted }: ExtractReport): void {
  const values = { count: written, size: formatSize(bytes), failed: failures.length };
  notify({
    tone: failures.length > 0 ? 'error' : warnings.length + unconverted.length > 0 ? 'warning' : 'success',
    title: message(failures.length > 0 ? 'extract.partly' : 'extract.done', values),
    lists: [
      { heading: message('extract.failures'), files: failures },
      { heading: message('extract.warnings'), files: warnings },
      { heading: message(extractWords.unconverted), files: unconverted },
      { heading: message('extract.skipped'), files: skipped },
    ],
  });
}

/** A job that reads through these tabs' files. It waits for their edits and their names. */
export function readingJob(
  docs: Doc[],
  verb: 'extract' | 'verify' | 'export',
  work: (job: JobHandle) => Promise<void>,
  before?: () => Promise<void>,
  key?: string,
): Promise<void> {
  const archiveIds = docs.flatMap(archivesBehind);
  const documentIds = [...archiveIds, ...docs.map(({ id }) => id)];
  return runJob(
    {
      label: message(`${verb}.job`),
      failure: message(`${verb}.failed`),
      documentIds,
      key,
      retry: () => readingJob(docs, verb, work, before, key),
    },
    async (job) => {
      await before?.();
      for (const id of archiveIds) await outbox.settle(id);
      await waitForNames(archiveIds, job);
      for (const doc of docs) await renewComparison(doc.id, job);
      await work(job);
    },
  );
}

export function failureNote(): Parameters<WorkspaceApi['extract']>[0]['note'] {
  return {
    failed: t('extract.failures'),
    doubtful: t('extract.warnings'),
    language: currentLanguage(),
  };
}

export function extract(
  doc: Doc,
  { scope, toFolder, overwrite = false, convertToPng, playable, lowerCase }: ExtractChoices,
): Promise<void> {
  const docs = scope === 'everyArchive' ? inBatchOrder(archiveDocs()) : [doc];
  const folders = foldersInExtraction(docs);
  const request: Parameters<WorkspaceApi['extract']>[0] = {
    parts: docs.map((each, at) => ({
      id: each.id,
      name: folders[at],
      scope: scope === 'everyArchive' ? 'all' : scope,
    })),
    lowerCase,
    png: convertToPng,
    playable,
    note: failureNote(),
  };
  // The picker must open while the click is still fresh, so before any waiting.
  const prepare = async (): Promise<void> => {
    if (toFolder) request.folder = { handle: await pickOutputFolder(), overwrite };
    if (typeof scope === 'object' && 'ids' in scope)
      request.parts[0].scope = { ids: await callWorkspace('filesShownAs', { id: doc.id, rows: scope.ids }) };
  };
  const work = async ({ options }: JobHandle): Promise<void> => {
    if (toFolder) return announce(await callWorkspace('extract', request, options));
    const stem =
      docs.length > 1 ? 'archives' : doc.origin.kind === 'comparison' ? 'differences' : stemOf(doc);
    announce(
      await downloadFrom(`${stem}.zip`, (sink) =>
        callWorkspace('extract', request, { ...options, onEvent: ({ bytes }) => sink(bytes) }),
      ),
    );
  };
  return readingJob(
    docs,
    'extract',
    work,
    prepare,
    JSON.stringify([request.parts, toFolder, convertToPng, lowerCase]),
  );
}

export function downloadFile(doc: Doc, file: number): Promise<void> {
  return readingJob([doc], 'extract', async ({ options }) => {
    const input = { id: doc.id, file };
    const name = await callWorkspace('exportName', input, options);
    announce(
      await downloadFrom(name, (sink) =>
        callWorkspace('extractOne', input, { ...options, onEvent: ({ bytes }) => sink(bytes) }),
      ),
    );
  });
}

/** One file downloads as itself, anything more as a zip. */
export function extractSelection(doc: Doc): Promise<void> {
  const file = selectedFileId(doc);
  return file === undefined ? extract(doc, { scope: { ids: [...doc.selection] } }) : downloadFile(doc, file);
}

export function exportManifest(...docs: Doc[]): Promise<void> {
  return readingJob(docs, 'export', async ({ options }) => {
    const stem = docs.length > 1 ? 'archives' : stemOf(docs[0]);
    const name = docs[0].origin.kind === 'comparison' ? 'differences.csv' : `${stem}-manifest.csv`;
    const [ids, names] = [docs.map(({ id }) => id), namesInManifest(docs)];
    downloadBlob(await callWorkspace('manifest', { ids, names, language: currentLanguage() }, options), name);
  });
}
