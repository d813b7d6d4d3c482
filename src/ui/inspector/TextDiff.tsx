import type { ReactNode } from 'react';
import type { FileHandle } from '../../core/workspace/describing';
import type { SourceRef } from '../../core/contracts/sourceRef';
import { words } from '../../core/operations/compare/words';
import { currentLanguage, say, t } from '../../i18n';
import { readers, readingOptions } from '../../state/readers';
import { ProblemNote } from '../common/ProblemNote';
import { useAsync } from '../common/useAsync';

const SIGNS = { added: '+', removed: '−', changed: '~', moved: '↕', same: '', gap: '⋯' };

export function TextDiff({
  before,
  file,
}: {
  before: SourceRef;
  file: FileHandle & { type: string };
}): ReactNode {
  const language = currentLanguage();
  const { value: diff, problem } = useAsync(
    (signal) => readers.call('diffContents', { before, after: file, language }, readingOptions(file, signal)),
    [language],
  );
  if (problem) return <ProblemNote problem={problem} />;
  if (!diff) return null;
  if (diff.lines.length === 0) return <p className="empty">{t('compare.sameText')}</p>;
  return (
    <div className="diff mono" tabIndex={0} role="region" aria-label={t('tab.diff')}>
      {diff.lines.map(({ kind, number, parts, lead, details }, index) => (
        <div key={index} className={`diff-line ${kind}`}>
          <span className="diff-gutter">
            {number} {SIGNS[kind]}
          </span>
          <div>
            {lead && <span className="muted">{say(lead)}: </span>}
            {parts.map((part, position) => (position % 2 ? <mark key={position}>{part}</mark> : part))}
            {details && (
              <details>
                <summary>{t(words.everyCell)}</summary>
                {details}
              </details>
            )}
          </div>
        </div>
      ))}
      {diff.omitted > 0 && <p className="empty">{t('compare.moreLines', { count: diff.omitted })}</p>}
    </div>
  );
}
