import type { FileRequest, TaskContext } from '../../core/contracts/locate';
import type { PlayableSound } from '../../core/contracts/views/sound';
import { openRequest } from '../../core/operations/files/openRequest';

export interface Sound extends Omit<PlayableSound, 'bytes' | 'mimeType'> {
  blob: Blob;
}

export async function readSound(file: FileRequest, { locate }: TaskContext): Promise<Sound> {
  const { bytes, mimeType, ...sound } = await (await openRequest(file, locate)).decode('sound');
  return { ...sound, blob: new Blob([new Uint8Array(bytes)], { type: mimeType }) };
}
