import type { SourceRef } from '../../core/archive/sourceRef';
import { decodePalette, type Palette } from '../../core/assets/palettes';
import { readAsset, type Asset } from '../../core/assets/readAsset';
import { decodeSprite, type Sprite } from '../../core/assets/sprites';

export async function readSprite({ content, type, width }: Asset & { width?: number }): Promise<Sprite> {
  return decodeSprite(await readAsset(content), type, { width });
}

export async function readPalette({ content, path }: { content: SourceRef; path: string }): Promise<Palette> {
  return decodePalette(await readAsset(content), path);
}
