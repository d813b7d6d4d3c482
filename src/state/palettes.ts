import { create } from 'zustand';
import type { SourceRef } from '../core/contracts/sourceRef';
import type { Palette } from '../core/contracts/views/picture';
import { PALETTE_PATH, rankPalettes, SPRITE_TYPES } from '../core/filetypes/shared/sprites/paletteRanking';
import { message } from '../i18n';
import { archiveDocs } from './documents';
import { notify } from './notices';
import { readers } from './readers';
import { callWorkspace } from './workspace';

export interface PaletteChoice {
  key: string;
  path: string;
  content: SourceRef;
  /** Whether it is worth applying unasked. */
  suits: boolean;
}

export const GREY = 'grey';
const MOST_LISTED = 1000;
const MOST_SEARCHED = 20_000;

/** `chosen` has the key that the user picked for each sprite format. */
export const usePalettes = create<{ supplied: PaletteChoice[]; chosen: Record<string, string> }>(() => ({
  supplied: [],
  chosen: {},
}));

export function choosePalette(type: string, key: string): void {
  usePalettes.setState(({ chosen }) => ({ chosen: { ...chosen, [type]: key } }));
}

/** Makes a file of the user's the palette of every sprite. It rejects if the file holds none. */
export async function supplyPalette(file: File): Promise<void> {
  const content: SourceRef = { kind: 'blob', blob: file };
  await readers.call('readPalette', { content, path: file.name });
  usePalettes.setState(({ supplied }) => ({
    supplied: [{ key: `supplied ${supplied.length}`, path: file.name, content, suits: true }, ...supplied],
    chosen: {},
  }));
  notify({ tone: 'success', title: message('palette.supplied', { name: file.name }) });
}

/** For a dropped file that may be anything. Resolves with whether it was a palette. */
export async function offerPalette(file: File): Promise<boolean> {
  if (!/\.(pal|pl2|wpe|pcx|dat|act)$/i.test(file.name)) return false;
  return supplyPalette(file).then(
    () => true,
    () => false,
  );
}

/** The user's files, then those of the open archives, the likeliest first. */
export async function paletteChoices(type: string, spritePath?: string): Promise<PaletteChoice[]> {
  const found = await Promise.all(
    archiveDocs().map(({ id }) =>
      callWorkspace('findFiles', { id, scope: 'all', pattern: PALETTE_PATH, end: MOST_SEARCHED }),
    ),
  );
  const byPath = new Map(found.flatMap(({ files }) => files.map((file) => [file.path, file.content])));
  const ranked = rankPalettes(byPath.keys(), type, spritePath).slice(0, MOST_LISTED);
  return [
    ...usePalettes.getState().supplied,
    ...ranked.map(({ path, suits }) => ({ key: `archive ${path}`, path, suits, content: byPath.get(path)! })),
  ];
}

/** The user's choice, else the first that suits and can be read. Undefined stands for grey. */
export async function paletteInUse(
  type: string,
  choices: PaletteChoice[],
): Promise<{ key: string; palette: Palette } | undefined> {
  const chosenKey = usePalettes.getState().chosen[type];
  if (chosenKey === GREY) return undefined;
  const chosen = choices.find(({ key }) => key === chosenKey);
  if (chosen) return { key: chosen.key, palette: await readers.call('readPalette', chosen) };
  for (const choice of choices.filter(({ suits }) => suits)) {
    const palette = await readers.call('readPalette', choice).catch(() => undefined);
    if (palette) return { key: choice.key, palette };
  }
  return undefined;
}

/** One for each sprite format, for where many sprites are drawn at once. */
export async function palettesByFormat(): Promise<Record<string, Palette | undefined>> {
  const palettes: Record<string, Palette | undefined> = {};
  for (const type of SPRITE_TYPES)
    palettes[type] = (await paletteInUse(type, await paletteChoices(type)))?.palette;
  return palettes;
}
