import { create } from 'zustand';
import type { ViewOptions } from '../core/contracts/views';
import { message } from '../i18n';
import { useRevisionOfAll } from './documents';
import { notify } from './notices';
import { readers } from './readers';
import { prefer, supplyFile } from './workspace';

type PaletteOptions = Required<Pick<ViewOptions, 'palettes' | 'suppliedPalettes'>>;

const usePalettes = create<PaletteOptions>(() => ({ palettes: {}, suppliedPalettes: [] }));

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
  await readers.call('readPalette', { content: { kind: 'blob', blob: file }, path: name });
  await supplyFile(name, file);
  const earlier = usePalettes.getState().suppliedPalettes.filter((other) => other !== name);
  await setPalettes({ suppliedPalettes: [name, ...earlier], palettes: scope ? { [scope]: name } : {} });
  notify({ tone: 'success', title: message('palette.supplied', { name }) });
}
