import type { FileFormat } from '../../contracts/fileType';
import { prepareWav } from './decode';
import { parseWav } from './wav';

export const format: FileFormat = {
  decode: { sound: (bytes) => prepareWav(bytes) },
  importFrom: {
    sound: async (sound, original) => (await import('./encode')).importWav(sound, original),
    sampleRateOf: (original) => parseWav(original).sampleRate,
  },
};
