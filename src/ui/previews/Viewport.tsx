import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatNumber, t } from '../../i18n';
import { IconButton } from '../common/IconButton';
import { useRemembered } from '../common/place';
import { useElementSize } from '../common/useElementSize';
import { Canvas, type Drawable } from './Canvas';

const [MIN_ZOOM, MAX_ZOOM, MAX_FITTED_ZOOM] = [1 / 32, 64, 8];
const MARGIN = 32;

/** The zoom that was chosen, if any, and how to set it. */
export type Zooming = [number | undefined, (zoom: number | undefined) => void];

interface Props {
  image: Drawable;
  caption: string;
  /** For pictures that are zoomed together. */
  zooming?: Zooming;
}

/** A picture to zoom and pan, over a bar that says what it is. */
export function Viewport({ image, caption, zooming }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const room = useElementSize(scroller);
  const own = useRemembered<number | undefined>('zoom', undefined);
  const [chosenZoom, setZoom] = zooming ?? own;
  const fit = Math.min((room.width - MARGIN) / image.width, (room.height - MARGIN) / image.height);
  // Whole steps keep the pixels square.
  const zoom =
    chosenZoom ?? (fit >= 1 ? Math.min(Math.floor(fit), MAX_FITTED_ZOOM) : Math.max(fit, MIN_ZOOM));

  /** Keeps the spot under the pointer, or else the middle, where it is. */
  function step(direction: number, pointer?: { clientX: number; clientY: number }): void {
    const element = scroller.current!;
    const frame = element.getBoundingClientRect();
    const { clientX = frame.x + frame.width / 2, clientY = frame.y + frame.height / 2 } = pointer ?? {};
    const before = element.firstElementChild!.getBoundingClientRect();
    const level = direction > 0 ? Math.floor(Math.log2(zoom)) + 1 : Math.ceil(Math.log2(zoom)) - 1;
    flushSync(() => setZoom(Math.min(Math.max(2 ** level, MIN_ZOOM), MAX_ZOOM)));
    const after = element.firstElementChild!.getBoundingClientRect();
    const growth = after.width / before.width;
    element.scrollBy(
      after.x + (clientX - before.x) * growth - clientX,
      after.y + (clientY - before.y) * growth - clientY,
    );
  }

  // React's own wheel listeners are passive, and could not keep the whole page from zooming.
  useEffect(() => {
    const element = scroller.current!;
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      step(-event.deltaY, event);
    }
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  });

  return (
    <>
      <div
        ref={scroller}
        className="viewport"
        role="img"
        aria-label={caption}
        tabIndex={0}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (ctrlKey || metaKey) return;
          if (key === '+' || key === '=' || key === '-') step(key === '-' ? -1 : 1);
          if (key === '0') setZoom(undefined);
        }}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, buttons, pointerType, movementX, movementY }) => {
          if (buttons === 1 && pointerType === 'mouse') currentTarget.scrollBy(-movementX, -movementY);
        }}
      >
        <Canvas
          image={image}
          style={{
            width: image.width * zoom,
            height: image.height * zoom,
            imageRendering: zoom < 1 ? 'auto' : undefined,
          }}
        />
      </div>
      <div className="bar viewer-foot">
        <span className="grow clip muted">{caption}</span>
        <IconButton icon={ZoomOut} label={t('picture.zoomOut')} onClick={() => step(-1)} />
        <span className="zoom-level">{formatNumber(zoom * 100, 0)}%</span>
        <IconButton icon={ZoomIn} label={t('picture.zoomIn')} onClick={() => step(1)} />
        <IconButton icon={Maximize} label={t('picture.fit')} onClick={() => setZoom(undefined)} />
      </div>
    </>
  );
}
