import { PackagePlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { unknownGame } from '../../core/games/other';
import { GAMES } from '../../core/games/registry';
import type { Mod } from '../../core/operations/mods/mod';
import { t } from '../../i18n';
import { forgetWaitingMods } from '../../state/mods';
import { IconButton } from '../common/IconButton';
import { pickArchives } from '../shell/commands';
import { words } from './words';
import './mods.css';

/** Asks for the archive that a mod needs. It may be picked here, or opened in any other way. */
export default function WaitingMods({ mods }: { mods: Mod[] }): ReactNode {
  const [{ base, game }] = mods;
  const title = GAMES.find((each) => each.id === game && each !== unknownGame)?.title;
  const values = {
    mods: mods.map(({ name }) => name).join(', '),
    count: mods.length,
    base: base.name,
    game: title ? t(title) : '',
  };
  return (
    <div className="waiting-mods row" role="status">
      <PackagePlus />
      <p className="grow wrap">
        <strong>{t(title ? words.needsOfGame : words.needs, values)}</strong> {t(words.bringYours)}
      </p>
      <button className="primary" onClick={() => void pickArchives()}>
        {t(words.pickYours)}
      </button>
      <IconButton icon={X} label={t(words.dropMods)} onClick={forgetWaitingMods} />
    </div>
  );
}
