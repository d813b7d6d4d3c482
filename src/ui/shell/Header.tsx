import { Bell, CircleHelp, FileUp, Languages, TextSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES, t, type Language } from '../../i18n';
import { openDialog } from '../../state/dialogs';
import { useDocuments } from '../../state/documents';
import { useNotices } from '../../state/notices';
import { openFiles } from '../../state/intake';
import { chooseLanguage, useLanguage } from '../../state/settings';
import { FileButton } from '../common/FileButton';
import { IconButton } from '../common/IconButton';
import { IconSelect } from '../common/IconSelect';
import { onDemand } from '../common/onDemand';
import { startCommands } from './commands';
import { words } from './words';

export const DocumentTabs = onDemand(() => import('../workbench/DocumentTabs'));

export function Header(): ReactNode {
  const language = useLanguage();
  const hasDocuments = useDocuments(({ documents }) => documents.length > 0);
  const hasNotices = useNotices(({ past }) => past.length > 0);
  return (
    <header className="app-header" data-working={hasDocuments}>
      <img className="roomy" src="./icon.svg" alt="" width={24} height={24} />
      <h1 className="wide-only">Reliquary</h1>
      {hasDocuments && <DocumentTabs />}
      <span className="grow" />
      <FileButton label={t('open.archives')} icon={<FileUp />} className="quiet" onPick={openFiles} />
      {startCommands().map(({ label, icon: Icon, run }) => (
        <button key={label} className="quiet roomy" title={label} onClick={() => void run()}>
          <Icon />
          <span className={hasDocuments ? 'visually-hidden' : 'wide-only'}>{label}</span>
        </button>
      ))}
      <span className="header-divider roomy" />
      <IconButton
        icon={TextSearch}
        label={t(words.finder)}
        title={`${t(words.finder)} (Ctrl+K)`}
        onClick={() => openDialog('finder')}
      />
      {hasNotices && (
        <IconButton
          icon={Bell}
          label={t(words.pastNotices)}
          className="quiet roomy"
          onClick={() => openDialog('pastNotices')}
        />
      )}
      <IconSelect
        icon={Languages}
        label={t('app.language')}
        value={language}
        onChange={({ target }) => void chooseLanguage(target.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </IconSelect>
      <IconButton
        icon={CircleHelp}
        label={t('help.title')}
        className="quiet wide-control"
        onClick={() => openDialog('help')}
      />
    </header>
  );
}
