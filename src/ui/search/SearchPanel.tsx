import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { reveal } from '../../state/browsing';
import { docOf } from '../../state/documents';
import { searchContents, setWanted, showSearch, useSearch } from '../../state/search';
import { IconButton } from '../common/IconButton';
import { NeedleFields } from '../common/NeedleFields';
import { ProblemNote } from '../common/ProblemNote';
import { VirtualList } from '../common/VirtualList';
import { words } from './words';
import './search.css';

export function SearchPanel(): ReactNode {
  const { wanted, refusal, hits, running, outcome } = useSearch();
  const remarks = [
    outcome && (outcome.matches > 0 ? t('search.hits', { count: outcome.matches }) : t('search.none')),
    hits.length > 0 && hits.length !== outcome?.matches && t(words.listed, { count: hits.length }),
    hits.length > 0 && !running && !outcome && t('search.unfinished'),
    outcome?.unopened.length &&
      t(words.unopened, { count: outcome.unopened.length, path: outcome.unopened[0] }),
    outcome?.unreadable && t('search.unreadable', { count: outcome.unreadable }),
  ];
  return (
    <section className="fill search-panel" aria-label={t('search.title')}>
      <form
        className="bar"
        onSubmit={(event) => {
          event.preventDefault();
          void searchContents();
        }}
      >
        <NeedleFields label={t('search.field')} autoFocus value={wanted} onChange={setWanted} />
        <button disabled={running}>{t('search.start')}</button>
        <IconButton icon={X} label={t('app.close')} onClick={() => showSearch(false)} />
      </form>
      {refusal && <ProblemNote problem={refusal} />}
      <p role="status" className="muted">
        {remarks.filter(Boolean).join(' · ')}
      </p>
      <VirtualList items={hits} label={t('search.results')} rowHeight={44}>
        {({ documentId, id, path, offset, length, snippet: [before, match, after] }) => (
          <button
            className="quiet grow"
            title={path}
            disabled={!docOf(documentId)}
            onClick={() => void reveal(documentId, id, { offset, length })}
          >
            <span className="grow clip clip-start">
              <bdi dir="ltr">{path}</bdi>
            </span>
            <span className="muted clip">{docOf(documentId)?.label}</span>
            <span className="muted mono">0x{offset.toString(16).toUpperCase()}</span>
            <span className="snippet clip">
              {before}
              <mark>{match}</mark>
              {after}
            </span>
          </button>
        )}
      </VirtualList>
    </section>
  );
}
