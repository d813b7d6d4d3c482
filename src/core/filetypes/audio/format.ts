import type { FileFormat } from '../../contracts/fileType';

const PLAYED_AS: Record<string, { mimeType: string; format: string }> = {
  mp3: { mimeType: 'audio/mpeg', format: 'MP3' },
  ogg: { mimeType: 'audio/ogg', format: 'Ogg' },
  flac: { mimeType: 'audio/flac', format: 'FLAC' },
};

export const format: FileFormat = {
  decode: { sound: (bytes, { extension }) => ({ bytes, ...PLAYED_AS[extension] }) },
};
