import { readAsset, type Asset } from '../../core/operations/files/readAsset';
import { prepareSound, type PlayableSound } from '../../core/filetypes/wav/decode';

export interface Sound extends Omit<PlayableSound, 'bytes' | 'mimeType'> {
  blob: Blob;
}

export async function readSound({ content, type }: Asset): Promise<Sound> {
  const { bytes, mimeType, ...sound } = await prepareSound(await readAsset(content), type);
  return { ...sound, blob: new Blob([new Uint8Array(bytes)], { type: mimeType }) };
}
