import type { ReactNode } from 'react';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { factOf, setMapTitle } from '../../state/saving';
import { TextField } from './fields';

/** Nothing, unless the archive is a map with an HM3W block. */
export function MapTitleField({ doc }: { doc: Doc }): ReactNode {
  const stored = factOf(doc, 'mapTitle');
  if (stored === undefined) return null;
  return (
    <TextField
      label={t('fact.mapTitle')}
      hint={t('save.titleHint')}
      value={doc.saveOptions.mapTitle ?? String(stored)}
      onChange={(typed) => setMapTitle(doc, typed)}
    />
  );
}
