import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import { decodeDds } from './decode';
import { At, readStorage } from './header';
import { words } from './words';

export const format: FileFormat = {
  decode: { picture: (bytes, { options }) => decodeDds(bytes, options.mipLevel ?? 0) },
  check(bytes) {
    const cursor = new Cursor(bytes, At.height);
    const hasPartBlocks = (cursor.u32() | cursor.u32()) % 4 !== 0 && typeof readStorage(cursor) === 'string';
    return hasPartBlocks ? [warned(problem(words.partBlocks))] : [];
  },
  importFrom: {
    picture: async (picture, original) => (await import('./encode')).importDds(picture, original),
  },
};
