import { CornerLeftUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { activate, docOf, pendingCount, type Doc } from '../../state/documents';
import { words } from './words';

export function InnerArchiveNote({ doc }: { doc: Doc }): ReactNode {
  const outer = doc.origin.kind === 'archive' && docOf(doc.origin.inside?.id);
  if (!outer || pendingCount(doc) === 0) return null;
  return (
    <div className="notice strip">
      <CornerLeftUp />
      <p className="grow wrap">{t(words.goesIntoOuter, { name: outer.name })}</p>
      <button onClick={() => activate(outer.id)}>{t(words.toOuter)}</button>
    </div>
  );
}
