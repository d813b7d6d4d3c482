import type { SourceRef } from '../../core/contracts/sourceRef';
import { decodePalette, type Palette } from '../../core/filetypes/palette/decode';
import { readAsset, type Asset } from '../../core/operations/files/readAsset';
import { decodeSprite, type Sprite } from '../../core/filetypes/shared/sprites';

export async function readSprite({ content, type, width }: Asset & { width?: number }): Promise<Sprite> {
  return decodeSprite(await readAsset(content), type, { width });
}

export async function readPalette({ content, path }: { content: SourceRef; path: string }): Promise<Palette> {
  return decodePalette(await readAsset(content), path);
}
