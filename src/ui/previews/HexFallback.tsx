import type { ReactNode } from 'react';
import type { Problem } from '../../core/base/problems';
import { t } from '../../i18n';
import { ProblemNote } from '../common/ProblemNote';
import { HexView } from '../hex/HexView';
import type { ViewerProps } from './viewer';

export function HexFallback({ file, problem }: ViewerProps & { problem: Problem }): ReactNode {
  return (
    <>
      <ProblemNote lead={t('preview.failed')} problem={problem} />
      <HexView key={file.contentKey} {...file} />
    </>
  );
}
