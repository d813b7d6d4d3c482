import { Grid3x3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { baseName } from '../../../core/base/paths';
import type { Model } from '../../../core/contracts/views/model';
import { t } from '../../../i18n';
import { words } from './words';

/** These stay from model to model. */
export const useLook = create(() => ({ team: 0, isWireframe: false }));

export function LookControls({
  model,
  onSkin,
}: {
  model: Model;
  onSkin(slot: number, path: string): void;
}): ReactNode {
  const { team, isWireframe } = useLook();
  const slots = model.skins.filter(({ choices }) => choices.length > 0);
  return (
    <>
      {model.teamColours.length > 0 && (
        <label className="row">
          <span className="wide-only">{t(words.teamColour)}</span>
          <select value={team} onChange={({ target }) => useLook.setState({ team: target.selectedIndex })}>
            {model.teamColours.map(({ name }, index) => (
              <option key={index} value={index}>
                {t(name)}
              </option>
            ))}
          </select>
        </label>
      )}
      {slots.map(({ id, chosen, choices }, index) => (
        <label key={id} className="row">
          <span className="wide-only">
            {slots.length > 1 ? t(words.numberedSkin, { number: index + 1 }) : t(words.skin)}
          </span>
          <select className="model-choice" value={chosen} onChange={({ target }) => onSkin(id, target.value)}>
            {choices.map((path) => (
              <option key={path} value={path}>
                {baseName(path)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button aria-pressed={isWireframe} onClick={() => useLook.setState({ isWireframe: !isWireframe })}>
        <Grid3x3 />
        <span className="wide-only">{t(words.wireframe)}</span>
      </button>
    </>
  );
}
