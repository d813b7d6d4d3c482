import { CornerLeftUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { activate, docOf, outerIdOf, pendingCount, type Doc } from '../../state/documents';
import { rootIdOf } from '../../state/outbox';
import { words } from './words';

export function InnerArchiveNote({ doc }: { doc: Doc }): ReactNode {
  const outer = outerIdOf(doc.id) && docOf(rootIdOf(doc.id));
  if (!outer || pendingCount(doc) === 0) return null;
  return (
    <div className="notice strip">
      <CornerLeftUp />
      <p className="grow wrap">{t(words.goesIntoOuter, { name: outer.label })}</p>
      <button onClick={() => activate(outer.id)}>{t(words.toOuter)}</button>
    </div>
  );
}
