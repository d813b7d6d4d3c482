import type { FileRequest, TaskContext } from '../../contracts/locate';
import { openRequest } from './openRequest';

const EXTENSIONS: Record<string, string> = {
  'audio/wav': 'wav',
  'audio/mpeg': 'mp3',
  'audio/ogg': 'ogg',
  'audio/flac': 'flac',
};

/** What the preview plays. Players go by the extension, and games keep MP3s in files that are called WAV. */
export async function toPlayable(
  request: FileRequest,
  { locate }: TaskContext,
): Promise<{ bytes: Uint8Array; extension: string }> {
  const { bytes, mimeType } = await (await openRequest(request, locate)).decode('sound');
  return { bytes, extension: EXTENSIONS[mimeType] };
}
