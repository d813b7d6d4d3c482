import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import type { Problem } from '../../../core/base/problems';
import type { Model } from '../../../core/contracts/views/model';
import { t } from '../../../i18n';
import { chordOf } from '../../common/chord';
import { IconButton } from '../../common/IconButton';
import { useRemembered } from '../../common/place';
import { AnimationBar } from './AnimationBar';
import { Stage, type Look, type Viewpoint } from './scene/stage';
import { usePlayback } from './usePlayback';
import { words } from './words';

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
