import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileHandle } from '../../../core/workspace/describing';
import { t } from '../../../i18n';
import { extractWithFiles } from '../../../state/related/extractWithFiles';
import { words } from './words';

export function ExtractWithFiles({ file }: { file: FileHandle }): ReactNode {
  return (
    <button onClick={() => void extractWithFiles(file)}>
      <PackageOpen />
      <span className="wide-only">{t(words.extract)}</span>
    </button>
  );
}
