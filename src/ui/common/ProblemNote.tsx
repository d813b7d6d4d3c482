import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../core/base/problems';
import { say, t } from '../../i18n';
import { words } from '../../state/words';
import { retries } from './useAsync';

export function ProblemNote({
  problem,
  lead,
  children,
}: {
  problem: Problem;
  lead?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <p role="alert" className="notice error">
      <CircleAlert />
      <span className="grow wrap">
        {lead && <strong>{lead} </strong>}
        {say(problem)}
      </span>
      {retries.has(problem) && <button onClick={retries.get(problem)}>{t(words.tryAgain)}</button>}
      {children}
    </p>
  );
}
