import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Problem } from '../../../core/base/problems';
import { t } from '../../../i18n';
import { usePaletteOptions } from '../../../state/palettes';
import { words } from './words';

/** A line that says why sprites are grey, once a thumbnail has reported that, and what to give the thumbnails. */
export function useMissingPalette(): [line: ReactNode, onPicture: (picture: { warning?: Problem }) => void] {
  const { options, archives } = usePaletteOptions();
  const circumstances = JSON.stringify([options, archives]);
  const [missing, setMissing] = useState<{ circumstances: string; archive: string | number }>();
  const line = missing?.circumstances === circumstances && (
    <p className="row muted" role="note">
      <Info />
      <span className="grow">{t(words.missingPalette, missing)}</span>
    </p>
  );
  return [
    line,
    ({ warning }) =>
      warning?.code === 'leftGrey' && setMissing({ circumstances, archive: warning.values.archive }),
  ];
}
