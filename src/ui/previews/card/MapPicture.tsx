import { useState, type ReactNode } from 'react';
import type { CardSection, MarkLayer } from '../../../core/contracts/views/card';
import { t } from '../../../i18n';
import { Canvas } from '../Canvas';
import { sayText } from './cardValues';
import { words } from './words';

/** The longer side of the drawing, in its own units. */
const SIDE = 1000;
/** More badges or areas than this would hide the map and slow the page. */
const MOST_SHAPES = 2000;

function Layer({
  layer: { color, marks },
  across,
  down,
}: {
  layer: MarkLayer;
  across: number;
  down: number;
}): ReactNode {
  const dots = marks
    .flatMap(({ x, y, name }) => (name === undefined ? `M${x * across} ${y * down}h0` : []))
    .join('');
  const named = marks.filter(({ name }) => name !== undefined).slice(0, MOST_SHAPES);
  return (
    <g color={color}>
      <path d={dots} className="dot-edge" />
      <path d={dots} className="dot" />
      {named.map(({ x, y, width, height = 0, name }, at) =>
        width === undefined ? (
          <g key={at} transform={`translate(${x * across} ${y * down})`}>
            <circle r={name ? 24 : 16} />
            <text>{name}</text>
          </g>
        ) : (
          <rect key={at} x={x * across} y={y * down} width={width * across} height={height * down}>
            <title>{name}</title>
          </rect>
        ),
      )}
    </g>
  );
}

/** A picture with marks on it, each kind of which can be turned off. */
export function MapPicture({ section }: { section: Extract<CardSection, { picture: unknown }> }): ReactNode {
  const { title, picture, layers = [], caption } = section;
  const [hidden, setHidden] = useState<string[]>([]);
  const scale = SIDE / Math.max(picture.width, picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];

  return (
    <figure className="map-picture">
      <div style={{ width: `${(across / SIDE) * 100}%` }}>
        <Canvas
          image={picture}
          role="img"
          aria-label={title && t(title)}
          className={picture.width < 400 ? 'pixels' : undefined}
        />
        <svg viewBox={`0 0 ${across} ${down}`} aria-hidden>
          {layers.map(
            (layer) =>
              !hidden.includes(layer.color) && (
                <Layer key={layer.color} layer={layer} across={across} down={down} />
              ),
          )}
        </svg>
      </div>
      <figcaption>
        {layers.length > 0 && (
          <div className="row" role="group" aria-label={t(words.marks)}>
            {layers.map(({ label, color }) => (
              <label key={color}>
                <input
                  type="checkbox"
                  checked={!hidden.includes(color)}
                  onChange={({ target }) =>
                    setHidden(target.checked ? hidden.filter((other) => other !== color) : [...hidden, color])
                  }
                />
                <span className="swatch-dot" style={{ background: color }} />
                {t(label)}
              </label>
            ))}
          </div>
        )}
        {(caption ?? layers.length === 0) && (
          <p className="muted">{caption ? sayText(caption) : title && t(title)}</p>
        )}
      </figcaption>
    </figure>
  );
}
