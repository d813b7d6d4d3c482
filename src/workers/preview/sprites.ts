import type { SourceRef } from '../../core/contracts/sourceRef';
import type { Palette } from '../../core/contracts/views/picture';
import { decodePalette } from '../../core/filetypes/palette/decode';
import { readAsset } from '../../core/operations/files/readAsset';

export async function readPalette({ content, path }: { content: SourceRef; path: string }): Promise<Palette> {
  return decodePalette(await readAsset(content), path);
}
