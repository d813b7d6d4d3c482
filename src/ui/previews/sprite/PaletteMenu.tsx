import { Palette as PaletteIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { toProblem } from '../../../core/base/problems';
import type { Coloring } from '../../../core/contracts/views/sprite';
import { message, t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { notify } from '../../../state/notices';
import { choosePalette, supplyPalette, usePaletteOptions } from '../../../state/palettes';
import { readers, readingOptions, withOptions } from '../../../state/readers';
import { IconButton } from '../../common/IconButton';
import { useAsync } from '../../common/useAsync';
import type { ViewerProps } from '../viewer';
import { words } from './words';

const MOST_LISTED = 1000;

async function pickPalette(scope: string): Promise<void> {
  for (const { file } of await pickFiles()) {
    await supplyPalette(file, scope).catch((error: unknown) =>
      notify({
        tone: 'error',
        title: message('open.failed', { name: file.name }),
        lines: [toProblem(error)],
      }),
    );
  }
}

export function PaletteMenu({ file, coloring }: ViewerProps & { coloring: Coloring }): ReactNode {
  const { source, scope, hasOwn } = coloring;
  const { options, archives } = usePaletteOptions();
  const { value: found = [] } = useAsync(
    (signal) => readers.call('listPalettes', withOptions(file, options), readingOptions(file, signal)),
    [options, archives],
  );
  const choices = new Set(['', ...found.slice(0, MOST_LISTED), source]);
  return (
    <>
      <label className="row">
        {t('palette.label')}
        <select
          className="palette-menu"
          value={source}
          onChange={({ target }) => void choosePalette(scope, target.value)}
        >
          {Array.from(choices, (choice) => (
            <option key={choice} value={choice}>
              {choice || t(hasOwn ? words.ownPalette : 'palette.grey')}
            </option>
          ))}
        </select>
      </label>
      <IconButton icon={PaletteIcon} label={t('palette.pick')} onClick={() => void pickPalette(scope)} />
    </>
  );
}
