import { Pause, Play, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { memo, useEffect, useId, useRef, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import type { Problem } from '../../../core/base/problems';
import type { Model, ModelAnimation } from '../../../core/contracts/views/model';
import { durationOf } from '../../../core/filetypes/shared/models/appearance';
import { t } from '../../../i18n';
import { IconButton } from '../../common/IconButton';
import { chordOf } from '../../common/chord';
import { useRemembered } from '../../common/place';
import { Stage, type Look, type Viewpoint } from './scene/stage';
import { usePlayback, type Playback } from './usePlayback';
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

function AnimationBar({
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

interface Props extends Omit<Look, 'moment'> {
  model: Model;
  stageRef: RefObject<Stage | null>;
  onFailure(reason: Problem): void;
}

export function ModelStage({ model, stageRef, onFailure, ...look }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const playback = usePlayback(model);
  const [viewpoint] = useRemembered<Viewpoint>('viewpoint', {});
  const hintId = useId();
  useEffect(() => {
    const stage = (stageRef.current = new Stage(canvas.current!, viewpoint, onFailure));
    return () => stage.release();
  }, [stageRef, viewpoint, onFailure]);
  useEffect(() => stageRef.current!.show(model, { ...look, moment: playback.moment }));

  function onKeyDown(event: KeyboardEvent): void {
    const chord = chordOf(event);
    if (chord === ' ') playback.toggle();
    else if (!stageRef.current!.move(chord)) return;
    event.preventDefault();
  }

  return (
    <>
      <div className="model-stage">
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={t(words.stage)}
          aria-describedby={hintId}
          onKeyDown={onKeyDown}
        />
        <div className="model-camera">
          <IconButton icon={ZoomIn} label={t(words.zoomIn)} onClick={() => stageRef.current!.move('+')} />
          <IconButton icon={ZoomOut} label={t(words.zoomOut)} onClick={() => stageRef.current!.move('-')} />
          <IconButton icon={Scan} label={t(words.resetView)} onClick={() => stageRef.current!.resetView()} />
        </div>
        <p id={hintId} className="model-hint">
          <span className="for-mouse">{t(words.mouseHint)}</span>
          <span className="for-touch">{t(words.touchHint)}</span>
          <span className="for-keys">{t(words.keyHint)}</span>
        </p>
      </div>
      {model.animations.length > 0 && <AnimationBar animations={model.animations} playback={playback} />}
    </>
  );
}
