import { History, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { formatMoment } from '../../i18n/format';
import { pendingCount, type Doc } from '../../state/documents';
import { forgetChanges, restoreChanges, useStoredChanges } from '../../state/restoring';
import { IconButton } from '../common/IconButton';
import { words } from './words';

/** Offers the latest changes that an earlier visit made to this very archive. */
export function RestoreOffer({ doc }: { doc: Doc }): ReactNode {
  const [putOff, setPutOff] = useState(false);
  const record = useStoredChanges(({ records }) =>
    records.find(({ fingerprint }) => fingerprint === doc.fingerprint),
  );
  if (!record || putOff) return null;
  const values = { count: record.changed, time: formatMoment(record.changedAt) };
  return (
    <div className="notice strip" role="status">
      <History />
      <p className="grow">
        {t(record.unsaved > 0 ? words.storedUnsaved : words.storedSaved, values)}{' '}
        {pendingCount(doc) > 0 && t(words.restoringSetsAside)}
      </p>
      <button className="primary" onClick={() => void restoreChanges(doc.id, record)}>
        {t(words.restore)}
      </button>
      <button onClick={() => void forgetChanges(record)}>{t(words.forgetThem)}</button>
      <IconButton icon={X} label={t(words.notNow)} onClick={() => setPutOff(true)} />
    </div>
  );
}
