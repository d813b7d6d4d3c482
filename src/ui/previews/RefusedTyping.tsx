import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { setTyping, typingOf, useTyping } from '../../state/typing';
import { ProblemNote } from '../common/ProblemNote';
import type { ViewerProps } from './viewer';

/** Says why what was typed into a file is not among the pending changes, if that is so. */
export function RefusedTyping({ file, onDiscard }: ViewerProps & { onDiscard(): void }): ReactNode {
  const refusal = useTyping((all) => typingOf(file, all)?.problem);
  function discard(): void {
    setTyping(file, undefined);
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
