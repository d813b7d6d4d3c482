import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { say, t } from '../../i18n';
import { downloadBlob } from '../../platform/download';
import { type Notice, type NoticeList } from '../../state/notices';

const ICONS = { error: CircleAlert, warning: TriangleAlert, success: CircleCheck, info: Info };
const SHOWN_FILES = 200;

const lineOf = (file: NoticeList['files'][number]): string =>
  typeof file === 'string' ? file : file.path ? `${file.path} — ${say(file.problem)}` : say(file.problem);

const paragraphs = (lines: NonNullable<Notice['lines']>): ReactNode =>
  lines.map((line, index) => <p key={index}>{say(line)}</p>);

function FileList({ heading, files }: NoticeList): ReactNode {
  const saveList = (): void => downloadBlob(new Blob([files.map(lineOf).join('\r\n')]), 'list.txt');
  return (
    <details open={files.length <= 5 || typeof files[0] !== 'string'}>
      <summary>
        {say(heading)} <span className="badge">{files.length}</span>
      </summary>
      <ul>
        {files.slice(0, SHOWN_FILES).map((file, index) => (
          <li key={index}>{lineOf(file)}</li>
        ))}
      </ul>
      {files.length > SHOWN_FILES && (
        <button type="button" className="link" onClick={saveList}>
          {t('notice.wholeList', { count: files.length })}
        </button>
      )}
    </details>
  );
}

/** The icon and the words. `children` go below them. */
export function NoticeBody({
  notice: { tone, title, lines = [], details, lists = [] },
  children,
}: {
  notice: Notice;
  children?: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <>
      <Icon />
      <div className="grow wrap">
        <strong>{say(title)}</strong>
        {paragraphs(lines)}
        {details && (
          <details>
            <summary>{t('notice.details')}</summary>
            {paragraphs(details)}
          </details>
        )}
        {lists.map((list) => list.files.length > 0 && <FileList key={say(list.heading)} {...list} />)}
        {children}
      </div>
    </>
  );
}
