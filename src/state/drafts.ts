import { create } from 'zustand';
import type { SourceRef } from '../core/contracts/sourceRef';
import type { Change } from '../core/operations/edit/changes';
import type { FileProblem } from '../core/base/job';
import { toProblem, type Problem } from '../core/base/problems';
import { message } from '../i18n';
import type { FileHandle } from '../workers/workspace/browsing';
import { docOf, type DocumentId } from './documents';
import { inTurn, stageInJob } from './editing';
import { runJob } from './jobs';
import { callWorkspace } from './workspace';

/** What has been typed into a viewer and is not yet among the pending changes. */
export interface Draft {
  file: FileHandle;
  /** Makes the file's new content from its present one. */
  rewrite(content: SourceRef): Promise<Blob>;
  /** The editor's whole text. Drafts of one text that follow each other are one step to undo. */
  wholeText?(): string;
  /** Why it could not be staged. */
  problem?: Problem;
}

export const useDrafts = create<ReadonlyMap<string, Draft>>(() => new Map());

const keyOf = ({ documentId, id }: FileHandle): string => `${documentId}:${id}`;

export const draftOf = (file: FileHandle, drafts = useDrafts.getState()): Draft | undefined =>
  drafts.get(keyOf(file));

export const draftsIn = (id: DocumentId): Draft[] =>
  [...useDrafts.getState().values()].filter(({ file }) => file.documentId === id);

export function setDraft(file: FileHandle, draft: Omit<Draft, 'file'> | undefined): void {
  const drafts = new Map(useDrafts.getState());
  if (draft) drafts.set(keyOf(file), { ...draft, file });
  else drafts.delete(keyOf(file));
  useDrafts.setState(drafts, true);
}

let lastTyped: { key: string; step: Change[] } | undefined;

/** Resolves with whether nothing of the file's draft is left unstaged. */
export async function stageDraft(file: FileHandle): Promise<boolean> {
  const { documentId: id, id: row, path } = file;
  if (!draftOf(file)) return true;
  const spec = {
    label: message('edit.job'),
    failure: message('edit.failed'),
    documentIds: [id],
    background: true,
  };
  await runJob(spec, (job) =>
    inTurn(async () => {
      const draft = draftOf(file);
      if (!draft) return;
      let problem: Problem | undefined;
      try {
        const present = await callWorkspace('describe', { id, file: row }, job.options);
        const blob = await draft.rewrite((present ?? file).content);
        const incoming = {
          path,
          content: { kind: 'blob', blob },
          size: blob.size,
          modified: Date.now(),
        } as const;
        const continues =
          draft.wholeText && lastTyped?.key === keyOf(file) && lastTyped.step !== docOf(id)?.saved.step;
        const { changes } = await stageInJob(
          id,
          { kind: 'replace', row, file: incoming },
          job,
          continues ? lastTyped?.step : undefined,
        );
        lastTyped = draft.wholeText && { key: keyOf(file), step: changes };
      } catch (error) {
        problem = toProblem(error);
      }
      // What was typed meanwhile is a newer draft, and stays.
      if (draftOf(file) === draft) setDraft(file, problem && { ...draft, problem });
    }),
  );
  return !draftOf(file);
}

/** Waits for every edit under way, and stages what was typed. Resolves with the drafts that were refused. */
export async function settleEdits(id: DocumentId): Promise<FileProblem[]> {
  for (const { file } of draftsIn(id)) await stageDraft(file);
  await inTurn(async () => undefined);
  return draftsIn(id).flatMap(({ file, problem }) => (problem ? { path: file.path, problem } : []));
}
