import * as Dialog from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { closeDialog } from '../../state/dialogs';
import { IconButton } from '../common/IconButton';
import { chordOf } from '../common/chord';
import './dialogs.css';

interface Props {
  title: string;
  /** The main button. The dialog closes before `run` unless it is to stay. */
  action?: { label: string; run(): unknown; disabled?: boolean; staysOpen?: boolean; autoFocus?: boolean };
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
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content
          className={wide ? 'modal wide' : 'modal'}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => chordOf(event) || event.preventDefault()}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              void action?.run();
              if (!action?.staysOpen) onClose();
            }}
          >
            <Dialog.Title className="wrap">{title}</Dialog.Title>
            {children}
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
