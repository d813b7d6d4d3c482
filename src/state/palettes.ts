import { create } from 'zustand';
import { refuse } from '../core/base/problems';
import type { ViewOptions } from '../core/contracts/views';
import { message } from '../i18n';
import { useRevisionOfAll } from './documents';
import { notify } from './notices';
import { prefer, supplyFiles } from './workspace';

type PaletteOptions = Required<Pick<ViewOptions, 'palettes'>>;

const usePalettes = create<PaletteOptions>(() => ({ palettes: {} }));

/** The workspace hears first, so that no export or import can lag behind what is shown. */
async function setPalettes(options: Partial<PaletteOptions>): Promise<void> {
  await prefer(options);
  usePalettes.setState(options);
}

/** The user's choices. `archives` changes whenever the palettes that can be found may have. */
export function usePaletteOptions(): { options: PaletteOptions; archives: string } {
  return { options: usePalettes(), archives: useRevisionOfAll() };
}

export function choosePalette(scope: string, source: string): Promise<void> {
  return setPalettes({ palettes: { ...usePalettes.getState().palettes, [scope]: source } });
}

/**
 * Makes a file of the user's the palette of every sprite that has none of its own, and of those in `scope`.
 * It rejects if the file holds none.
 */
export async function supplyPalette(file: File, scope?: string): Promise<void> {
  const { name } = file;
  refuse(
    (await supplyFiles('palette', [{ name: file.name, content: { kind: 'blob', blob: file } }])).refused[0]
      ?.problem,
  );
  await setPalettes({ palettes: scope ? { [scope]: name } : {} });
  notify({ tone: 'success', title: message('palette.supplied', { name }) });
}
