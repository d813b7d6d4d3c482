import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import type { Sprite } from '../../../core/contracts/views/sprite';
import { t } from '../../../i18n';
import { IconButton } from '../../common/IconButton';

export interface FramePlace {
  direction: number;
  index: number;
}

/** The games keep an animation's speed elsewhere; this is a common one. */
const FRAMES_PER_SECOND = 15;

interface Props {
  sprite: Sprite;
  place: FramePlace;
  setPlace: Dispatch<SetStateAction<FramePlace>>;
}

export function FrameControls({ sprite: { directions }, place, setPlace }: Props): ReactNode {
  const [playing, setPlaying] = useState(false);
  const count = directions[place.direction].length;
  useEffect(() => {
    if (!playing) return;
    const advance = (): void => setPlace((now) => ({ ...now, index: (now.index + 1) % count }));
    const timer = setInterval(advance, 1000 / FRAMES_PER_SECOND);
    return () => clearInterval(timer);
  }, [playing, count, setPlace]);

  if (count === 1 && directions.length === 1) return null;
  return (
    <div className="bar">
      <IconButton
        icon={playing ? Pause : Play}
        label={t(playing ? 'sprite.pause' : 'sprite.play')}
        onClick={() => setPlaying(!playing)}
      />
      <input
        type="range"
        className="grow"
        aria-label={t('sprite.frame')}
        min={1}
        max={count}
        value={place.index + 1}
        onChange={({ target }) => setPlace({ ...place, index: target.valueAsNumber - 1 })}
      />
      <span className="frame-number">
        {place.index + 1} / {count}
      </span>
      {directions.length > 1 && (
        <label className="row">
          {t('sprite.direction')}
          <select
            value={place.direction + 1}
            onChange={({ target: { selectedIndex: direction } }) =>
              setPlace({ direction, index: Math.min(place.index, directions[direction].length - 1) })
            }
          >
            {directions.map((_, direction) => (
              <option key={direction}>{direction + 1}</option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
