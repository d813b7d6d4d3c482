import type { ReactNode } from 'react';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { draftMapTitle, titlePlaceOf } from '../../state/editing';
import { outbox } from '../../state/outbox';
import { TextField } from './fields';

/** Nothing, unless the archive is a map with an HM3W block. */
export function MapTitleField({ doc }: { doc: Doc }): ReactNode {
  const place = titlePlaceOf(doc.id);
  const typed = outbox.useDrafts((drafts) => outbox.draftAt<string>(place, drafts)?.value);
  const title = doc.summary?.archive?.title;
  if (title === undefined) return null;
  return (
    <div onBlur={() => void outbox.flush(place)}>
      <TextField
        label={t('fact.mapTitle')}
        hint={t('save.titleHint')}
        value={typed ?? title}
        onChange={(text) => draftMapTitle(doc.id, text)}
      />
    </div>
  );
}
