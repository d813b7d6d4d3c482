import { toByteString } from '../../base/bytes';
import { Head } from '../../base/head';
import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import { words } from '../words';
import { startsMpegFrames } from './frames';

const PLAYED_AS: Record<string, { mimeType: string; format: string }> = {
  mp3: { mimeType: 'audio/mpeg', format: 'MP3' },
  ogg: { mimeType: 'audio/ogg', format: 'Ogg' },
  flac: { mimeType: 'audio/flac', format: 'FLAC' },
};

/** Players skip tags and padding, so a frame may come anywhere. */
function hasMp3Frames(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1))
    if (startsMpegFrames(new Head(bytes.subarray(at), bytes.length - at), 3)) return true;
  return false;
}

export const format: FileFormat = {
  decode: { sound: (bytes, { extension }) => ({ bytes, ...PLAYED_AS[extension] }) },
  // Only a browser can decode these, so this is all that is known of them elsewhere.
  check(bytes, { extension }) {
    const isSound =
      extension === 'mp3' ? hasMp3Frames(bytes) : /^(OggS|fLaC|ID3)/.test(toByteString(bytes.subarray(0, 4)));
    return isSound || bytes.length === 0
      ? []
      : [warned(problem(words.notThisFormat, { format: PLAYED_AS[extension].format }))];
  },
};
