import { Palette as PaletteIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { choosePalette, GREY, supplyPalette, type PaletteChoice } from '../../../state/palettes';
import { IconButton } from '../../common/IconButton';

async function pickPalette(): Promise<void> {
  for (const { file } of await pickFiles()) await supplyPalette(file);
}

export function PaletteMenu(props: { type: string; choices: PaletteChoice[]; inUse?: string }): ReactNode {
  return (
    <>
      <label className="row">
        {t('palette.label')}
        <select
          className="palette-menu"
          value={props.inUse ?? GREY}
          onChange={({ target }) => choosePalette(props.type, target.value)}
        >
          <option value={GREY}>{t('palette.grey')}</option>
          {props.choices.map(({ key, path }) => (
            <option key={key} value={key}>
              {path}
            </option>
          ))}
        </select>
      </label>
      <IconButton icon={PaletteIcon} label={t('palette.pick')} onClick={() => void pickPalette()} />
    </>
  );
}
