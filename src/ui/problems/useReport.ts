import { useEffect } from 'react';
import type { Problem } from '../../core/base/problems';
import type { Finding } from '../../core/contracts/rules';
import type { Checked } from '../../core/workspace/checking';
import { pendingCount, useDocuments, useRevisionOfAll, type Doc } from '../../state/documents';
import { useJobs } from '../../state/jobs';
import { rootIdOf } from '../../state/outbox';
import { updateReport, useProblems } from '../../state/problems/problems';

/** Typing comes in bursts, and a check of a large script is not cheap. */
const PAUSE_MS = 300;

/** What the page last heard of a tab. `basis` is set while that is out of date. */
export function useReport({ id }: Doc): { findings: Checked[]; problem?: Problem; basis?: string } {
  const [report, showsOld] = [
    useProblems(({ reports }) => reports.get(id)),
    useProblems(({ showsOldOf }) => showsOldOf === id),
  ];
  const basis = `${useRevisionOfAll()} ${showsOld}`;
  const hasChanges = useDocuments(({ documents }) =>
    documents.some((doc) => doc.id === rootIdOf(id) && pendingCount(doc) > 0),
  );
  // Without changes nothing is new, so just looking at an archive costs no check.
  const isDue = report?.basis !== basis && (hasChanges || showsOld || Boolean(report?.findings.length));
  return {
    findings: report?.findings ?? [],
    problem: isDue ? undefined : report?.problem,
    basis: isDue ? basis : undefined,
  };
}

/** Checks again after each pause in editing. It gives way to the jobs that the user is waiting for. */
export function useChecking({ id }: Doc, basis: string | undefined): void {
  const isBusy = useJobs(({ jobs }) => jobs.some(({ background }) => !background));
  useEffect(() => {
    if (!basis || isBusy) return;
    const stop = new AbortController();
    const timer = setTimeout(() => void updateReport(id, basis, stop.signal), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [id, basis, isBusy]);
}

export function countsOf(findings: readonly Checked[]): Record<Finding['level'], number> {
  const counts = { error: 0, warning: 0, note: 0, notChecked: 0 };
  for (const { level } of findings) counts[level]++;
  return counts;
}

export const PROBLEMS_BUTTON_ID = 'problems-button';
