import { CircleHelp, FilePlus2, FileUp, FolderOpen, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES, t, type Language } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { openDialog } from '../../state/dialogs';
import { openFiles } from '../../state/opening';
import { chooseLanguage, useLanguage } from '../../state/settings';
import { FileButton } from '../common/FileButton';
import { IconButton } from '../common/IconButton';

export function Header(): ReactNode {
  const language = useLanguage();
  const starts = [
    {
      label: t('open.folder'),
      Icon: FolderOpen,
      run: () => void pickFiles({ webkitdirectory: true }).then(openFiles),
    },
    { label: t('open.url'), Icon: Link, run: () => openDialog('url') },
    { label: t('new.title'), Icon: FilePlus2, run: () => openDialog('newArchive') },
  ];
  return (
    <header className="bar app-header">
      <img src="./icon.svg" alt="" width={24} height={24} />
      <h1 className="wide-only">Reliquary</h1>
      <FileButton label={t('open.archives')} icon={<FileUp />} className="quiet" onPick={openFiles} />
      {starts.map(({ label, Icon, run }) => (
        <button key={label} className="quiet" title={label} onClick={run}>
          <Icon />
          <span className="wide-only">{label}</span>
        </button>
      ))}
      <span className="grow" />
      <select
        className="quiet"
        aria-label={t('app.language')}
        value={language}
        onChange={({ target }) => void chooseLanguage(target.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <IconButton icon={CircleHelp} label={t('help.title')} onClick={() => openDialog('help')} />
    </header>
  );
}
