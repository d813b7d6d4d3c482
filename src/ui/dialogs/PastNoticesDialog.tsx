import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { formatMoment } from '../../i18n/format';
import { useNotices } from '../../state/notices';
import { NoticeBody } from '../shell/NoticeBody';
import { words } from '../shell/words';
import { Modal } from './Modal';

export function PastNoticesDialog(): ReactNode {
  const past = useNotices((state) => state.past);
  return (
    <Modal title={t(words.pastNotices)} wide>
      {past.length === 0 && <p className="muted">{t(words.noPastNotices)}</p>}
      <div className="stack past-notices" tabIndex={0}>
        {past.map((notice) => (
          <div key={notice.id} className={`notice ${notice.tone}`}>
            <NoticeBody notice={notice}>
              <small className="muted">{formatMoment(notice.time)}</small>
            </NoticeBody>
          </div>
        ))}
      </div>
    </Modal>
  );
}
