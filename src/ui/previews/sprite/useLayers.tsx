import { useMemo, useState, type ReactNode } from 'react';
import type { SpriteLayer } from '../../../core/contracts/views/sprite';
import { t } from '../../../i18n';
import { CheckField } from '../../common/fields';
import { Choice } from './FrameControls';
import type { Player } from './usePlayer';
import { words } from './words';

export interface Layers {
  shown: SpriteLayer[];
  /** Those that make up "the frame": the shown ones without their shadows, or a shadow that is shown alone. */
  parts: SpriteLayer[];
  hasShadows: boolean;
  controls: ReactNode;
}

const keyOf = ({ number, isShadow }: SpriteLayer): string => `${number} ${isShadow}`;

/** Which layers of the player's step are on show: all of them, or one alone. */
export function useLayers({ facing, step }: Player): Layers {
  const [chosenKey, setChosenKey] = useState<string>();
  const [hasShadows, setHasShadows] = useState(true);
  const kinds = useMemo(
    () => [
      ...new Map(facing.steps.flatMap(({ layers }) => layers).map((layer) => [keyOf(layer), layer])).values(),
    ],
    [facing],
  );
  const chosen = kinds.length > 1 ? kinds.findIndex((kind) => keyOf(kind) === chosenKey) : -1;
  const shown = useMemo(
    () =>
      step.layers.filter((layer) =>
        chosen < 0 ? hasShadows || !layer.isShadow : keyOf(layer) === chosenKey,
      ),
    [step, chosen, chosenKey, hasShadows],
  );
  const names = kinds.map(({ number, isShadow }) =>
    t(isShadow ? words.shadowOf : words.layerNumber, { number }),
  );
  const controls = kinds.length > 1 && (
    <>
      <Choice
        label={t(words.layer)}
        names={[t(words.allLayers), ...names]}
        index={chosen + 1}
        onChoose={(index) => setChosenKey(kinds[index - 1] && keyOf(kinds[index - 1]))}
      />
      {chosen < 0 && kinds.some(({ isShadow }) => isShadow) && (
        <CheckField label={t(words.shadows)} value={hasShadows} onChange={() => setHasShadows(!hasShadows)} />
      )}
    </>
  );
  const bodies = shown.filter(({ isShadow }) => !isShadow);
  return { shown, parts: bodies.length > 0 ? bodies : shown.slice(0, 1), hasShadows, controls };
}
