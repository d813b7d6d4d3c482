import type { ReactNode } from 'react';
import type { ChangeKind } from '../../core/contracts/item';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';

export function ChangeBadge({ doc, change }: { doc: Doc; change: ChangeKind | undefined }): ReactNode {
  if (!change) return null;
  const compared = doc.origin.kind === 'comparison' && (change === 'replaced' || change === 'deleted');
  return (
    <span className={`badge ${change}`}>{t(compared ? `difference.${change}` : `change.${change}`)}</span>
  );
}
