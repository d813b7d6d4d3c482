export const PALETTE_PATH = /(\.(pal|pl2|wpe|pcx)|(^|\/|-)pal\.dat)$/i;

const DIABLO = [/towndata\/town\.pal$/, /^n?levels\/.*\.pal$/, /diablo\.pal$/, /\.pal$/];
const DIABLO_2 = [
  /\/(act1|units)\/pal\.dat$/,
  /\/act\d\/pal\.dat$/,
  /pal\.dat$/,
  /act1\/pal\.pl2$/,
  /\.pl2$/,
];
const STARCRAFT = [/units\.pal$/, /badlands\.wpe$/, /\.wpe$/, /\.pal$/, /tunit\.pcx$/];

/** The palettes that each format's game draws with, the most general first. */
const PREFERRED = new Map([
  ['cel', DIABLO],
  ['cl2', DIABLO],
  ['dc6', DIABLO_2],
  ['dcc', DIABLO_2],
  ['grp', STARCRAFT],
]);

export const SPRITE_TYPES = [...PREFERRED.keys()];

const normalize = (path: string): string => path.toLowerCase().replaceAll('\\', '/');
const stemOf = (path: string): string => path.replace(/\.[^./]*$/, '');
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export interface RankedPalette {
  path: string;
  /** Whether it is of the sprite's game or lies beside the sprite, and so is worth applying unasked. */
  suits: boolean;
}

/** The paths that may hold a palette, the likeliest for this sprite first. */
export function rankPalettes(
  paths: Iterable<string>,
  spriteExtension: string,
  spritePath = '',
): RankedPalette[] {
  const sprite = normalize(spritePath);
  const tests = [
    (path: string) => stemOf(path) === stemOf(sprite),
    (path: string) => folderOf(sprite) !== '' && folderOf(path) === folderOf(sprite),
    ...(PREFERRED.get(spriteExtension) ?? []).map((pattern) => (path: string) => pattern.test(path)),
  ];
  const ranked: { path: string; rank: number }[] = [];
  for (const path of paths) {
    const normal = normalize(path);
    if (!PALETTE_PATH.test(normal)) continue;
    const rank = tests.findIndex((test) => test(normal));
    ranked.push({ path, rank: rank >= 0 ? rank : tests.length + Number(normal.endsWith('.pcx')) });
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .map(({ path, rank }) => ({ path, suits: rank < tests.length }));
}
