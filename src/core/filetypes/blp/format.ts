import type { FileFormat } from '../../contracts/fileType';
import { withCompanion } from './blp0';
import { decodeBlp } from './decode';

export const format: FileFormat = {
  decode: {
    async picture(bytes, { path, options, resolve }) {
      const whole = await withCompanion(bytes, path, async (name) => (await resolve(name))[0]?.read());
      return decodeBlp(whole, options.mipLevel ?? 0);
    },
  },
};
