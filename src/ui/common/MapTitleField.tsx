import type { ReactNode } from 'react';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { factOf, setMapTitle } from '../../state/saving';

export function MapTitleField({ doc }: { doc: Doc }): ReactNode {
  const title = doc.saveOptions.mapTitle ?? String(factOf(doc, 'mapTitle'));
  return (
    <input
      className="map-title"
      aria-label={t('fact.mapTitle')}
      value={title}
      onChange={({ target }) => setMapTitle(doc, target.value)}
    />
  );
}
