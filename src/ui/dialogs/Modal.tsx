import * as Dialog from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toProblem, type Problem } from '../../core/base/problems';
import { t } from '../../i18n';
import { closeDialog } from '../../state/dialogs';
import { IconButton } from '../common/IconButton';
import { chordOf } from '../common/chord';
import { catchFocus } from '../common/focus';
import { ProblemNote } from '../common/ProblemNote';
import './dialogs.css';

interface Props {
  title: string;
  /** The main button. The dialog closes before `run` unless it is to stay. */
  action?: {
    label: string;
    /** What it throws is shown in the dialog, which keeps what was typed. */
    check?(): unknown;
    run(): unknown;
    disabled?: boolean;
    staysOpen?: boolean;
    autoFocus?: boolean;
  };
  wide?: boolean;
  onClose?(): void;
  children: ReactNode;
}

export function Modal({ title, action, wide, onClose = closeDialog, children }: Props): ReactNode {
  // A menu item that opened the dialog is gone by the time it closes, so focus goes back to the menu's button.
  const [opener] = useState(() => {
    const menuButtonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
    return (
      menuButtonId ? document.getElementById(menuButtonId) : document.activeElement
    ) as HTMLElement | null;
  });
  const [refusal, setRefusal] = useState<Problem>();
  const form = useRef<HTMLFormElement>(null);
  const isChecking = useRef(false);

  async function submit(): Promise<void> {
    if (isChecking.current) return;
    if (action?.check) {
      isChecking.current = true;
      try {
        await action.check();
      } catch (error) {
        return setRefusal(toProblem(error));
      } finally {
        isChecking.current = false;
      }
      // It was cancelled meanwhile.
      if (!form.current) return;
    }
    void action?.run();
    if (!action?.staysOpen) onClose();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content
          className={wide ? 'modal wide' : 'modal'}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => chordOf(event) || event.preventDefault()}
          onCloseAutoFocus={() => catchFocus(opener)}
        >
          <form
            ref={form}
            className="stack"
            onChange={() => setRefusal(undefined)}
            onSubmit={(event) => {
              event.preventDefault();
              void submit();
            }}
          >
            <Dialog.Title className="wrap">{title}</Dialog.Title>
            {children}
            {refusal && <ProblemNote problem={refusal} />}
            {action && (
              <div className="row modal-buttons">
                <button type="button" onClick={onClose}>
                  {t(action.staysOpen ? 'app.close' : 'app.cancel')}
                </button>
                <button className="primary" disabled={action.disabled} autoFocus={action.autoFocus}>
                  {action.label}
                </button>
              </div>
            )}
          </form>
          {!action && (
            <IconButton icon={X} label={t('app.close')} className="quiet modal-close" onClick={onClose} />
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
