import { fileSystemKey, safeName } from '../../core/operations/extract/exportPaths';
import { itemContent } from '../../core/contracts/item';
import { baseName, withoutExtension } from '../../core/base/paths';
import type { Palette } from '../../core/filetypes/palette/decode';
import { kindOf } from '../../core/operations/browse/filter';
import type { ExtractOptions } from '../../core/operations/extract/extract';
import { pool } from './documents';

export interface PngOptions {
  /** By sprite format. A format without one comes out in grey. */
  palettes: Record<string, Palette | undefined>;
}

/** Turns pictures and sprites into PNGs whose names collide with none of `paths`. */
export function pngConversion(
  { palettes }: PngOptions,
  paths: Iterable<string>,
  signal: AbortSignal,
): ExtractOptions['convert'] {
  const taken = new Set(Array.from(paths, fileSystemKey));
  return async (item, { path }) => {
    if (!['picture', 'sprite'].includes(kindOf(item))) return undefined;
    const converted = await pool.call('toPng', { content: itemContent(item), path, palettes }, { signal });
    if (!converted) return undefined;
    const name = baseName(path);
    const folder = path.slice(0, -name.length);
    let pngPath = folder + safeName(`${withoutExtension(name)}.png`);
    for (let number = 2; taken.has(fileSystemKey(pngPath)); number++)
      pngPath = folder + safeName(`${withoutExtension(name)}.png`, ` (${number})`);
    taken.add(fileSystemKey(pngPath));
    return { path: pngPath, bytes: converted.bytes };
  };
}
