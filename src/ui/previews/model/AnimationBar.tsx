import { Pause, Play } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ModelAnimation } from '../../../core/contracts/views/model';
import { durationOf } from '../../../core/filetypes/shared/models/appearance';
import { t } from '../../../i18n';
import { IconButton } from '../../common/IconButton';
import type { Playback } from './usePlayback';
import { words } from './words';

/** The bar is drawn anew for every frame, and a model may have hundreds of animations. */
const Options = memo(function Options({ animations }: { animations: ModelAnimation[] }): ReactNode {
  const seen = new Map<string, number>();
  return animations.map(({ name }, index) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return (
      <option key={index} value={index}>
        {number > 1 || !name ? `${name} (${number})` : name}
      </option>
    );
  });
});

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);

export function AnimationBar({
  animations,
  playback,
}: {
  animations: ModelAnimation[];
  playback: Playback;
}): ReactNode {
  const { moment, index, isPlaying, toggle, choose, seek } = playback;
  const duration = durationOf(moment.animation);
  const progress = t(words.progress, { time: seconds(moment.time), duration: seconds(duration) });
  return (
    <div className="bar viewer-foot">
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? words.pause : words.play)}
        onClick={toggle}
      />
      <select
        className="model-choice"
        aria-label={t(words.animation)}
        value={index}
        onChange={({ target }) => choose(Number(target.value))}
      >
        <Options animations={animations} />
        <option value={-1}>{t(words.restPose)}</option>
      </select>
      <input
        type="range"
        className="grow model-scrubber"
        aria-label={t(words.time)}
        aria-valuetext={progress}
        disabled={duration === 0}
        max={100}
        value={Math.round((moment.time / duration) * 100) || 0}
        onChange={({ target }) => seek((target.valueAsNumber / 100) * duration)}
      />
      <span className="muted">{progress}</span>
    </div>
  );
}
