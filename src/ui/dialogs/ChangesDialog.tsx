import type { ReactNode } from 'react';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { revertRows } from '../../state/editing';
import { callWorkspace } from '../../state/workspace';
import { ChangeBadge } from '../common/ChangeBadge';
import { useAsync } from '../common/useAsync';
import { VirtualList } from '../common/VirtualList';
import { Modal } from './Modal';

export function ChangesDialog({ doc }: { doc: Doc }): ReactNode {
  const { value: changes } = useAsync(
    () => callWorkspace('pendingChanges', { id: doc.id }),
    [doc.id, doc.revision],
  );
  return (
    <Modal title={t('changes.title')}>
      <p className="muted">{t(changes?.length === 0 ? 'changes.none' : 'changes.hint')}</p>
      <VirtualList items={changes ?? []} label={t('changes.title')} rowHeight={34}>
        {({ id, path, change, formerPath }) => (
          <>
            <ChangeBadge doc={doc} change={change} />
            <span className="grow clip" title={path}>
              {formerPath ? `${formerPath} → ${path}` : path}
            </span>
            <button
              type="button"
              aria-label={t('changes.revert', { path })}
              onClick={() => void revertRows(doc.id, [id])}
            >
              {t('edit.revert')}
            </button>
          </>
        )}
      </VirtualList>
      {changes && changes.length > 1 && (
        <div className="row modal-buttons">
          <button
            type="button"
            onClick={() =>
              void revertRows(
                doc.id,
                changes.map(({ id }) => id),
              )
            }
          >
            {t('changes.revertAll')}
          </button>
        </div>
      )}
    </Modal>
  );
}
