import type { ReactNode } from 'react';
import { t, type Message } from '../../i18n';
import { forgetNames } from '../../state/names';
import { closeDialog } from '../../state/dialogs';
import { words as shellWords } from '../shell/words';
import { words as problemsWords } from '../problems/words';
import { words } from './words';
import { Modal } from '../dialogs/Modal';

const SHORTCUTS: [heading: Message['key'], [keys: string[], action: Message['key']][]][] = [
  [
    words.anywhere,
    [
      [['Ctrl+K'], shellWords.finder],
      [['Ctrl+O'], 'open.archives'],
      [['Ctrl+E'], 'extract.all'],
      [['Ctrl+S'], 'save.label'],
      [['Ctrl+Z', 'Ctrl+Y'], words.undoRedo],
      [['/'], 'filter.label'],
      [['Ctrl+Shift+M'], problemsWords.problems],
      [['Ctrl+Shift+F', 'Ctrl+Shift+H'], 'search.title'],
      [['F1'], 'help.title'],
      [['?'], words.shortcuts],
    ],
  ],
  [
    words.inTree,
    [
      [['↑', '↓', 'Home', 'End', 'PgUp', 'PgDn'], words.move],
      [['→', '←'], words.expand],
      [['Shift+↑↓', 'Ctrl+A'], words.selectMany],
      [['Ctrl+↑↓', 'Space'], words.selectSome],
      [['a–z'], words.typeAhead],
      [['Enter'], words.enter],
      [['F2', 'Del'], words.renameDelete],
      [['Shift+F10'], words.contextMenu],
      [['Esc'], 'details.archive'],
    ],
  ],
  [
    words.inPreview,
    [
      [['+', '−', '0'], words.zoom],
      [['Ctrl+F'], 'text.find'],
      [['Enter', 'Esc'], words.editCell],
    ],
  ],
  [
    words.inHex,
    [
      [['Shift+←↑↓→', 'Ctrl+A'], words.selectBytes],
      [['Ctrl+C'], 'hex.copy.hex'],
    ],
  ],
];

export default function ShortcutsDialog(): ReactNode {
  return (
    <Modal title={t(words.shortcuts)}>
      <p className="muted">{t(words.mac)}</p>
      <table className="shortcuts" tabIndex={0}>
        {SHORTCUTS.map(([heading, rows]) => (
          <tbody key={t(heading)}>
            <tr>
              <th colSpan={2}>{t(heading)}</th>
            </tr>
            {rows.map(([keys, action]) => (
              <tr key={t(action)}>
                <td>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </td>
                <td>{t(action)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p className="muted">
        {t(words.privacy)}{' '}
        <button type="button" className="link" onClick={() => void forgetNames().then(closeDialog)}>
          {t('names.forget')}
        </button>
      </p>
    </Modal>
  );
}
