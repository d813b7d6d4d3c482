import type { ReactNode } from 'react';
import type { Overlay } from '../../../core/contracts/views/picture';
import { t } from '../../../i18n';
import { CheckField } from '../../common/fields';

interface Props {
  overlay: Overlay;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

export function OverlayControls({ overlay: { name, legend }, isOn, onSwitch }: Props): ReactNode {
  return (
    <>
      <CheckField label={t(name)} value={isOn} onChange={onSwitch} />
      {isOn &&
        legend.map(({ label, color }, index) => (
          <span key={index} className="legend muted">
            <span style={{ background: `rgb(${color.join()})` }} />
            {t(label)}
          </span>
        ))}
    </>
  );
}
