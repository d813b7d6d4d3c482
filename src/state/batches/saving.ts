import { groupBy } from '../../core/base/groupBy';
import { firstFew } from '../../core/base/paths';
import type { SaveOutcome } from '../../core/workspace/savingAll';
import { message, say, type Message } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { Download } from '../../platform/download';
import type { SaveAllEvent } from '../../workers/workspaceApi';
import { docOf, type DocumentId } from '../documents';
import { runJob } from '../jobs';
import { waitForNames } from '../names';
import { savedFolderOf } from '../namesakes';
import { notify } from '../notices';
import { outbox } from '../outbox';
import { confirmSave, notesOf, savedNotice, verdictOf } from '../problems/verdict';
import { words as saveWords } from '../problems/words';
import { refusalsOf, reportRefusals, save } from '../saving';
import { words as stateWords } from '../words';
import { callWorkspace } from '../workspace';
import { changedFiles, openedFiles } from './members';
import { words } from './words';

const ZIP_NAME = 'saved-archives.zip';

const labelOf = (id: DocumentId): string => docOf(id)?.label ?? '';
const failureOf = (id: DocumentId): Message => message(words.saveFailed, { name: labelOf(id) });

function announceZip(ids: DocumentId[], outcomes: SaveOutcome[], size: number): void {
  const done = outcomes.flatMap((outcome) => {
    if ('problem' in outcome) return [];
    const { id, report } = outcome;
    const { fileName, findings, saved } = report;
    if (!saved) return [];
    const isFine = savedNotice(id, report, saved, {}).tone === 'success';
    const notes = isFine ? notesOf(findings).map((text) => ({ id, text })) : [];
    return { id, isFine, notes, line: { path: fileName, problem: verdictOf(findings, saved) } };
  });
  if (done.length === 0) return;
  const unsaved = ids.filter((id) => !done.some((each) => each.id === id)).map(labelOf);
  // What a game asks of every archive is said once.
  const notes = groupBy(
    done.flatMap((each) => each.notes),
    ({ text }) => say(text),
  );
  notify({
    tone: unsaved.length === 0 && done.every(({ isFine }) => isFine) ? 'success' : 'warning',
    title: message(words.handedOver, { name: ZIP_NAME, size: formatSize(size), count: done.length }),
    lines: Array.from(notes.values(), (same) =>
      same.length === done.length
        ? same[0].text
        : message(stateWords.inFile, {
            path: firstFew(same.map(({ id }) => labelOf(id))),
            text: same[0].text,
          }),
    ),
    details: [message(words.reopened), message(saveWords.changesChecked), message(saveWords.checkDownloads)],
    lists: [
      { heading: message(words.notSaved), files: unsaved },
      { heading: message(words.inZip), files: done.map(({ line }) => line) },
    ],
  });
}

/** One that needs a look has the notice of a single save too. */
function announceTrouble(outcome: SaveOutcome): void {
  const { id } = outcome;
  if ('problem' in outcome)
    return reportRefusals(id, failureOf(id), [{ path: '', problem: outcome.problem }]);
  const [{ report }, refusals] = [outcome, refusalsOf(outcome.report)];
  if (refusals.length > 0) return reportRefusals(id, failureOf(id), refusals);
  const notice = report.saved && savedNotice(id, report, report.saved, {});
  if (notice && notice.tone !== 'success') notify(notice);
}

export async function saveAll(): Promise<void> {
  const docs = changedFiles();
  const ids = docs.map(({ id }) => id);
  if (ids.length < 2) return ids.length === 1 ? save(ids[0]) : undefined;
  const spec = {
    label: message('save.job'),
    failure: message(words.noneSaved),
    documentIds: ids,
    key: 'saveAll',
  };
  await runJob(spec, async (job) => {
    const parts = [];
    for (const doc of docs) {
      const refusedTyping = await outbox.settle(doc.id);
      if (refusedTyping.length > 0) reportRefusals(doc.id, failureOf(doc.id), refusedTyping);
      else parts.push({ id: doc.id, folder: savedFolderOf(doc, openedFiles()) });
    }
    await waitForNames(ids, job);
    const download = new Download(ZIP_NAME);
    let size = 0;
    function onEvent(event: SaveAllEvent): unknown {
      if ('findings' in event) return confirmSave(event.id, event.findings, true);
      if ('isEnd' in event) return download.finish();
      size += event.bytes.length;
      return download.write(event.bytes);
    }
    const outcomes = await callWorkspace('saveAll', { parts }, { ...job.options, onEvent }).catch(
      (error: unknown) => {
        download.abort();
        throw error;
      },
    );
    announceZip(ids, outcomes, size);
    outcomes.forEach(announceTrouble);
  });
}
