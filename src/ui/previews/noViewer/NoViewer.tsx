import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainFile } from '../../../core/games/explainFile';
import { t } from '../../../i18n';
import { useAsync } from '../../common/useAsync';
import { HexView } from '../../hex/HexView';
import type { ViewerProps } from '../viewer';
import './noViewer.css';
import { words } from './words';

/** Says what the file is and what it is for, above its bytes. */
export default function NoViewer({ file }: ViewerProps): ReactNode {
  const { value, problem } = useAsync(
    async () => ({ found: await explainFile(file) }),
    [file.path, file.type, file.game],
  );
  if (!value && !problem) return null;
  const found = value?.found;
  return (
    <>
      <div role="note" aria-label={t(words.about)} className="file-about">
        <FileQuestion />
        <div>
          <h3>{found?.game ? t(words.inGame, { game: t(found.game) }) : t(words.about)}</h3>
          <p>{t(found?.about ?? words.unknown)}</p>
          <p className="muted">{t(words.noViewer)}</p>
        </div>
      </div>
      <HexView key={file.contentKey} {...file} />
    </>
  );
}
