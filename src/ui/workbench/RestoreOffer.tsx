import { History, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { formatMoment } from '../../i18n/format';
import { docOf, pendingCount, type Doc } from '../../state/documents';
import { rootIdOf } from '../../state/outbox';
import { forgetChanges, restoreChanges, useStoredChanges } from '../../state/restoring';
import { IconButton } from '../common/IconButton';
import { words } from './words';

/** Offers the latest changes that an earlier visit or another tab made to the opened file. */
export function RestoreOffer({ doc }: { doc: Doc }): ReactNode {
  const [putOff, setPutOff] = useState<string[]>([]);
  const id = rootIdOf(doc.id);
  const record = useStoredChanges(({ offers }) =>
    offers[id]?.find(({ recordId }) => !putOff.includes(recordId)),
  );
  if (!record) return null;
  const { isInOtherTab, isSave, unsaved, recordId } = record;
  const values = { count: record.changed, time: formatMoment(record.changedAt) };
  const stored = isSave ? words.storedLater : unsaved > 0 ? words.storedUnsaved : words.storedSaved;
  return (
    <div className={isInOtherTab ? 'notice strip warning' : 'notice strip'} role="status">
      <History />
      <p className="grow">
        {t(isInOtherTab ? words.inOtherTab : stored, values)}{' '}
        {pendingCount(docOf(id)!) > 0 && t(words.restoringAdds)}
      </p>
      <button className="primary" onClick={() => void restoreChanges(id, record)}>
        {t(words.restore)}
      </button>
      {!isInOtherTab && <button onClick={() => void forgetChanges(record)}>{t(words.forgetThem)}</button>}
      <IconButton icon={X} label={t(words.notNow)} onClick={() => setPutOff([...putOff, recordId])} />
    </div>
  );
}
