import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { closeDialog } from '../../state/dialogs';
import { words } from '../../state/intakeWords';
import { putToUse, useUnclear } from '../../state/otherFiles';
import { Modal } from './Modal';

/** Asks what a dropped file is for. */
export default function UnclearDialog(): ReactNode {
  const [question, ...rest] = useUnclear().questions;
  function next(): void {
    if (rest.length > 0) useUnclear.setState({ questions: rest });
    else closeDialog();
  }
  return (
    <Modal
      title={t(words.unclear, { files: question.files.map(({ path }) => path).join(', ') })}
      onClose={next}
    >
      {question.uses.map((use) => (
        <button
          key={use}
          type="button"
          onClick={() => {
            next();
            void putToUse(use, question);
          }}
        >
          {t(words[use], { name: question.target?.label ?? '' })}
        </button>
      ))}
    </Modal>
  );
}
