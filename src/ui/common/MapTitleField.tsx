import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { setMapTitle } from '../../state/editing';
import { TextField } from './fields';

/** Nothing, unless the archive is a map with an HM3W block. */
export function MapTitleField({ doc }: { doc: Doc }): ReactNode {
  // What was typed shows until the workspace has it.
  const [typed, setTyped] = useState<string>();
  const title = doc.summary?.archive?.title;
  if (title === undefined) return null;
  async function change(text: string): Promise<void> {
    setTyped(text);
    await setMapTitle(doc.id, text);
    setTyped((latest) => (latest === text ? undefined : latest));
  }
  return (
    <TextField
      label={t('fact.mapTitle')}
      hint={t('save.titleHint')}
      value={typed ?? title}
      onChange={(text) => void change(text)}
    />
  );
}
