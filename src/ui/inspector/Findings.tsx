import type { ReactNode } from 'react';
import { currentLanguage, say, t } from '../../i18n';
import { reveal } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { useNotices } from '../../state/notices';
import { noticeOf, verdictOf } from '../../state/verifying';
import { words } from '../../state/verifyWords';
import { VirtualList } from '../common/VirtualList';

/** What Verify last found. It takes over from the notice, so as not to say it twice. */
export function Findings({ doc }: { doc: Doc }): ReactNode {
  const { id, verified } = doc;
  const announced = useNotices(({ notices }) => noticeOf(doc, notices));
  if (!verified || announced) return null;
  const { tone, title, lines } = verdictOf(verified.report);
  const { failures } = verified.report;
  const heading = t(words.lastCheck, {
    time: new Date(verified.at).toLocaleTimeString(currentLanguage(), { timeStyle: 'short' }),
  });
  return (
    <section className="stack findings" aria-label={heading}>
      <h3>{heading}</h3>
      <p className={tone === 'error' ? 'danger' : undefined}>{say(title)}</p>
      <p className="muted">{lines.map(say).join(' ')}</p>
      {failures.length > 0 && (
        <VirtualList items={failures} label={t('verify.failures')}>
          {({ path, problem }) => (
            <>
              <button className="link" onClick={() => void reveal(id, path)}>
                {path}
              </button>
              <span className="grow clip" title={say(problem)}>
                {say(problem)}
              </span>
            </>
          )}
        </VirtualList>
      )}
    </section>
  );
}
