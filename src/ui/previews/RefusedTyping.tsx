import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { draftedEditOf } from '../../state/commands';
import { outbox, placeOfFile } from '../../state/outbox';
import { ProblemNote } from '../common/ProblemNote';
import type { ViewerProps } from './viewer';

/** Says why what was typed into a file is not among the pending changes, if that is so. */
export function RefusedTyping({ file, onDiscard }: ViewerProps & { onDiscard(): void }): ReactNode {
  const refusal = outbox.useDrafts((drafts) => draftedEditOf(file, drafts)?.problem);
  function discard(): void {
    outbox.put(placeOfFile(file), undefined);
    onDiscard();
  }
  return (
    refusal && (
      <ProblemNote lead={t('text.refused')} problem={refusal}>
        <button onClick={discard}>{t('text.discard')}</button>
      </ProblemNote>
    )
  );
}
