import { useMemo } from 'react';
import { create } from 'zustand';
import type { Progress } from '../../core/base/job';
import { toProblem, type Problem } from '../../core/base/problems';
import type { Finding } from '../../core/contracts/rules';
import type { CallOptions } from '../../core/threads/protocol';
import type { Checked } from '../../core/workspace/checking';
import type { FileHandle } from '../../core/workspace/describing';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { message, t } from '../../i18n';
import { reveal } from '../browsing';
import { editJob } from '../commands';
import { docOf } from '../documents';
import { editInJob } from '../editing';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { outbox, rootIdOf } from '../outbox';
import { choosePane } from '../panes';
import { callWorkspace } from '../workspace';
import { words } from './words';

export interface Report {
  findings: Checked[];
  /** Why the check failed. */
  problem?: Problem;
  /** The state of the tabs that it is about. */
  basis: string;
}

/** A cell or a line that the file's editor is yet to go to. */
export type Goal = NonNullable<Checked['target']> & NonNullable<Finding['at']>;

interface ProblemsState {
  isOpen: boolean;
  /** The tab for which what its original had is shown too. */
  showsOldOf?: DocumentId;
  reports: ReadonlyMap<DocumentId, Report>;
  progress?: Progress;
  goal?: Goal;
}

export const useProblems = create<ProblemsState>(() => ({ isOpen: false, reports: new Map() }));

export const showProblems = (isOpen: boolean): void =>
  useProblems.setState(isOpen ? { isOpen } : { isOpen, showsOldOf: undefined });

export const toggleProblems = (): void => showProblems(!useProblems.getState().isOpen);

const check = (id: DocumentId, options: CallOptions): Promise<Checked[]> =>
  callWorkspace('check', { id, all: useProblems.getState().showsOldOf === id }, options);

/** It is no job: it shows no notice, and nothing waits for it. */
export async function updateReport(id: DocumentId, basis: string, signal: AbortSignal): Promise<void> {
  const onProgress = (progress: Progress): void => useProblems.setState({ progress });
  const outcome = await check(id, { signal, onProgress }).then(
    (findings) => ({ findings }),
    (error: unknown) => ({ findings: [], problem: toProblem(error) }),
  );
  useProblems.setState(({ reports }) => ({
    progress: undefined,
    reports: signal.aborted
      ? reports
      : new Map([...reports].filter(([other]) => docOf(other))).set(id, { ...outcome, basis }),
  }));
}

/** Those that are on show for one file. */
export function useFindingsIn({ documentId, id }: FileHandle): Checked[] {
  const findings = useProblems(({ reports }) => reports.get(documentId)?.findings);
  return useMemo(
    () =>
      findings?.filter(
        ({ level, target }) => level !== 'notChecked' && target?.id === documentId && target.file === id,
      ) ?? [],
    [findings, documentId, id],
  );
}

export const useGoal = (documentId: DocumentId, file: number): Goal | undefined =>
  useProblems(({ goal }) => (goal?.id === documentId && goal.file === file ? goal : undefined));

export const reachGoal = (): void => useProblems.setState({ goal: undefined });

export async function goTo({ target, at }: Pick<Checked, 'target' | 'at'>): Promise<void> {
  if (!target) return;
  const isInside = Boolean(at!.row ?? at!.column ?? at!.line);
  useProblems.setState({ goal: isInside ? { ...target, ...at! } : undefined });
  choosePane();
  await reveal(target.id, target.file);
}

/** A fix that was made for earlier content would undo what came after, so it is made again first. */
export async function applyFix(id: DocumentId, { problem, at }: Checked): Promise<void> {
  const gistOf = (found: Problem, place?: Finding['at']): string =>
    JSON.stringify([found.code, found.values, place]);
  await runJob({ ...editJob(id), key: `fix ${gistOf(problem, at)}` }, async (job) => {
    await outbox.settle(id);
    const findings = await check(id, job.options);
    const remedy = findings.find((each) => gistOf(each.problem, each.at) === gistOf(problem, at))?.remedy;
    if (remedy) await editInJob(rootIdOf(id), remedy.edit, job);
    else notify({ tone: 'info', title: message(words.fixOutdated) });
  });
}

export function placeOf({ at }: Pick<Finding, 'at'>): string {
  const { path, subject, row, column, line } = at ?? {};
  return [
    path,
    subject,
    row && t(words.row, { row: String(row) }),
    column,
    line && t(words.line, { line: String(line) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
