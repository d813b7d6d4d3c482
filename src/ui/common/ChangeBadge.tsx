import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChangeKind } from '../../core/contracts/item';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { words } from './words';

interface Props {
  doc: Doc;
  change: ChangeKind | undefined;
  /** The last save holds the change. */
  saved?: boolean;
}

export function ChangeBadge({ doc, change, saved }: Props): ReactNode {
  if (!change) return null;
  const compared = doc.origin.kind === 'comparison' && (change === 'replaced' || change === 'deleted');
  const name = t(compared ? `difference.${change}` : `change.${change}`);
  if (!saved) return <span className={`badge ${change}`}>{name}</span>;
  return (
    <span className="badge saved" title={t(words.inLastSave, { change: name })}>
      <Check />
      {t(words.saved)}
    </span>
  );
}
