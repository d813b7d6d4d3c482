import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { toggleProblems, useProblems } from '../../state/problems/problems';
import { countsOf, PROBLEMS_BUTTON_ID, useChecking, useReport } from './useReport';
import { words } from './words';
import './problems.css';

/** In the status bar. It keeps the tab's findings up to date, whether or not the panel is open. */
export default function ProblemsButton({ doc }: { doc: Doc }): ReactNode {
  const { findings, basis } = useReport(doc);
  useChecking(doc, basis);
  const isOpen = useProblems((state) => state.isOpen);
  const counts = countsOf(findings.filter(({ isOld }) => !isOld));
  return (
    <button
      id={PROBLEMS_BUTTON_ID}
      className="quiet problems-button"
      aria-label={t(words.problems)}
      aria-description={t(words.counts, counts)}
      aria-expanded={isOpen}
      onClick={toggleProblems}
    >
      {t(words.problems)}
      {counts.error > 0 && (
        <span data-level="error">
          <CircleX /> {formatNumber(counts.error)}
        </span>
      )}
      {counts.warning > 0 && (
        <span data-level="warning">
          <TriangleAlert /> {formatNumber(counts.warning)}
        </span>
      )}
    </button>
  );
}
