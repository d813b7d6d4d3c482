import { fail } from '../core/base/problems';
import { defineWords } from '../core/base/wording';
import type { Samples } from '../core/contracts/conversion';
import { MAX_SOUND_SAMPLES } from '../core/filetypes/shared/limits';
import type { SoundRequest } from '../core/operations/convert/conversion';
import { words as filetypeWords } from '../core/filetypes/words';

const words = defineWords({
  undecodable: [
    'The sound is damaged, or of a kind that this browser cannot decode.',
    '声音文件已损坏，或者此浏览器无法解码这种格式。',
    '聲音檔已損壞，或者此瀏覽器無法解碼這種格式。',
  ],
});

/** From the file's header, so that hours of sound are refused before they are unpacked. */
function secondsOf(sound: Blob): Promise<number> {
  const audio = Object.assign(new Audio(URL.createObjectURL(sound)), { preload: 'metadata' });
  return new Promise<number>((resolve) => {
    audio.onloadedmetadata = audio.onerror = () =>
      resolve(Number.isFinite(audio.duration) ? audio.duration : 0);
  }).finally(() => URL.revokeObjectURL(audio.src));
}

/** Workers have no audio decoder, so the page does this for them. */
export async function decodeSound({ sound, sampleRate }: SoundRequest): Promise<Samples> {
  const found = Math.round((await secondsOf(sound)) * sampleRate * 2);
  if (found > MAX_SOUND_SAMPLES) fail(filetypeWords.soundTooLong, { found, limit: MAX_SOUND_SAMPLES });
  const context = new OfflineAudioContext(1, 1, sampleRate);
  const audio = await context.decodeAudioData(await sound.arrayBuffer()).catch(() => fail(words.undecodable));
  return {
    sampleRate,
    channels: Array.from({ length: audio.numberOfChannels }, (_, at) => audio.getChannelData(at)),
  };
}
