import { History, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { firstFew } from '../../core/base/paths';
import { t } from '../../i18n';
import { formatMoment } from '../../i18n/format';
import { docOf, pendingCount, type Doc, type DocumentId } from '../../state/documents';
import { rootIdOf } from '../../state/outbox';
import {
  forgetChanges,
  plainOffers,
  restoreAll,
  restoreChanges,
  useStoredChanges,
} from '../../state/restoring';
import { IconButton } from '../common/IconButton';
import { words } from './words';

const RestoreAll = ({ count }: { count: number }): ReactNode => (
  <button onClick={() => void restoreAll()}>{t(words.restoreAll, { count })}</button>
);

/** It outlasts a change of tabs. */
const useOthersPutOff = create(() => false);

/** In a game's folder, the tabs that have unsaved changes in store may be out of sight. */
function OtherOffers({ id }: { id: DocumentId }): ReactNode {
  const all = plainOffers(useStoredChanges(({ offers }) => offers));
  const isPutOff = useOthersPutOff();
  if (isPutOff || !all.some(([other, { unsaved }]) => other !== id && unsaved > 0)) return null;
  return (
    <div className="notice strip" role="status">
      <History />
      <p className="grow">
        {t(words.storedElsewhere, { names: firstFew(all.map(([each]) => docOf(each)!.label)) })}
      </p>
      <RestoreAll count={all.length} />
      <IconButton icon={X} label={t(words.notNow)} onClick={() => useOthersPutOff.setState(true)} />
    </div>
  );
}

/** Offers the latest changes that an earlier visit or another tab made to the opened file. */
export function RestoreOffer({ doc }: { doc: Doc }): ReactNode {
  const [putOff, setPutOff] = useState<string[]>([]);
  const id = rootIdOf(doc.id);
  const offers = useStoredChanges(({ offers }) => offers);
  const record = offers[id]?.find(({ recordId }) => !putOff.includes(recordId));
  if (!record) return <OtherOffers id={id} />;
  const count = plainOffers(offers).length;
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
      {count > 1 && <RestoreAll count={count} />}
      {!isInOtherTab && <button onClick={() => void forgetChanges(record)}>{t(words.forgetThem)}</button>}
      <IconButton icon={X} label={t(words.notNow)} onClick={() => setPutOff([...putOff, recordId])} />
    </div>
  );
}
