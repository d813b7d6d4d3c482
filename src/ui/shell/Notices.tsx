import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { say, t } from '../../i18n';
import { dismiss, isPassing, useNotices, type Notice } from '../../state/notices';
import { IconButton } from '../common/IconButton';
import { NoticeBody } from './NoticeBody';

const [SHORTEST_STAY_MS, LONGEST_STAY_MS] = [7000, 14_000];
/** For each line or list below the title. */
const READING_MS = 2000;

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const { id, tone, action } = notice;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    card.current!.scrollIntoView({ block: 'nearest' });
    if (!isPassing(notice)) return;
    const { lines = [], lists = [] } = notice;
    const parts = lines.length + lists.filter(({ files }) => files.length > 0).length;
    const timer = setInterval(
      () => document.hidden || card.current!.matches(':hover, :focus-within') || dismiss(notice.id),
      Math.min(SHORTEST_STAY_MS + parts * READING_MS, LONGEST_STAY_MS),
    );
    return () => clearInterval(timer);
  }, [notice]);

  return (
    <div ref={card} className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <NoticeBody notice={notice}>
        {action && (
          <button
            onClick={() => {
              dismiss(id);
              void action.run();
            }}
          >
            {say(action.label)}
          </button>
        )}
      </NoticeBody>
      <IconButton icon={X} label={t('notice.dismiss')} onClick={() => dismiss(id)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" role="status" aria-atomic={false}>
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
