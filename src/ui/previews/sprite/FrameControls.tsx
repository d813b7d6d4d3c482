import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action, Facing } from '../../../core/contracts/views/sprite';
import { t } from '../../../i18n';
import { IconButton } from '../../common/IconButton';
import type { Player } from './usePlayer';
import { words } from './words';

const actionName = ({ number, name }: Action): string => (name ? `${number} · ${t(name)}` : String(number));

function facingName({ name, isMirrored }: Facing): string {
  const shown = typeof name === 'number' ? String(name) : t(name);
  return isMirrored ? t(words.mirrored, { name: shown }) : shown;
}

/** Absent where there is nothing to choose. */
export function Choice(props: {
  label: string;
  names: string[];
  index: number;
  onChoose(index: number): void;
}): ReactNode {
  return (
    props.names.length > 1 && (
      <label className="row">
        {props.label}
        <select value={props.index + 1} onChange={({ target }) => props.onChoose(target.selectedIndex)}>
          {props.names.map((name, index) => (
            <option key={index} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
      </label>
    )
  );
}

export function FrameControls({ player, children }: { player: Player; children?: ReactNode }): ReactNode {
  const { actions, moment, facing, isPlaying, goTo, setPlaying } = player;
  const count = facing.steps.length;
  function chooseAction(action: number): void {
    const same = actions[action].facings.findIndex(({ name }) => String(name) === String(facing.name));
    goTo({ action, facing: Math.max(same, 0), step: 0 });
  }
  return (
    <div className="bar">
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? 'sprite.pause' : 'sprite.play')}
        onClick={() => setPlaying(!isPlaying)}
      />
      <input
        type="range"
        className="grow frame-slider"
        aria-label={t('sprite.frame')}
        min={1}
        max={count}
        value={moment.step + 1}
        onChange={({ target }) => {
          setPlaying(false);
          goTo({ step: target.valueAsNumber - 1 });
        }}
      />
      <span className="frame-number">
        {moment.step + 1} / {count}
      </span>
      <Choice
        label={t(words.action)}
        names={actions.map(actionName)}
        index={moment.action}
        onChoose={chooseAction}
      />
      <Choice
        label={t('sprite.direction')}
        names={actions[moment.action].facings.map(facingName)}
        index={moment.facing}
        onChoose={(index) => goTo({ facing: index })}
      />
      {children}
    </div>
  );
}
