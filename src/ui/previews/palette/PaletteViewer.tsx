import type { ReactNode } from 'react';
import { toHex } from '../../../core/base/bytes';
import { t } from '../../../i18n';
import { decodeView } from '../../../state/readers';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { ViewerProps } from '../viewer';

export default function PaletteViewer({ file }: ViewerProps): ReactNode {
  const { value: palette, problem } = useAsync((signal) => decodeView(file, 'palette', signal), []);
  if (problem) return <HexFallback file={file} problem={problem} />;
  if (!palette) return null;
  return (
    <div className="page stack" tabIndex={0}>
      <div className="swatches" role="img" aria-label={t('palette.label')}>
        {Array.from({ length: palette.length / 3 }, (_, index) => {
          const color = `#${toHex(palette.subarray(index * 3, index * 3 + 3))}`;
          return <span key={index} title={`${index}: ${color}`} style={{ background: color }} />;
        })}
      </div>
    </div>
  );
}
