import type { ReactNode } from 'react';
import { t, type Message } from '../../i18n';
import { forgetNames } from '../../state/names';
import { closeDialog } from '../../state/dialogs';
import { words } from '../shell/words';
import { Modal } from './Modal';

const SHORTCUTS: [heading: Message['key'], [keys: string[], action: Message['key']][]][] = [
  [
    'help.anywhere',
    [
      [['Ctrl+K'], words.finder],
      [['Ctrl+O'], 'open.archives'],
      [['Ctrl+E'], 'extract.all'],
      [['Ctrl+S'], 'save.label'],
      [['Ctrl+Z', 'Ctrl+Y'], 'help.undoRedo'],
      [['/'], 'filter.label'],
      [['Ctrl+Shift+F'], 'search.title'],
      [['?', 'F1'], 'help.title'],
    ],
  ],
  [
    'help.inTree',
    [
      [['↑', '↓', 'Home', 'End', 'PgUp', 'PgDn'], 'help.move'],
      [['→', '←'], 'help.expand'],
      [['Shift+↑↓', 'Ctrl+A'], 'help.selectMany'],
      [['Ctrl+↑↓', 'Space'], 'help.selectSome'],
      [['a–z'], 'help.typeAhead'],
      [['Enter'], 'help.enter'],
      [['F2', 'Del'], 'help.renameDelete'],
      [['Shift+F10'], 'help.contextMenu'],
      [['Esc'], 'details.archive'],
    ],
  ],
  [
    'help.inPreview',
    [
      [['+', '−', '0'], 'help.zoom'],
      [['Ctrl+F'], 'text.find'],
      [['Enter', 'Esc'], 'help.editCell'],
    ],
  ],
  [
    'help.inHex',
    [
      [['Shift+←↑↓→', 'Ctrl+A'], 'help.selectBytes'],
      [['Ctrl+C'], 'hex.copy.hex'],
    ],
  ],
];

export function HelpDialog(): ReactNode {
  return (
    <Modal title={t('help.title')}>
      <p className="muted">{t('help.mac')}</p>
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
        {t('help.privacy')}{' '}
        <button type="button" className="link" onClick={() => void forgetNames().then(closeDialog)}>
          {t('names.forget')}
        </button>
      </p>
    </Modal>
  );
}
