import type { FileFormat } from '../../contracts/fileType';
import { animationPath, readTextures, viewPath } from './companions';
import { decodeM2 } from './decode';
import { M2File } from './m2File';
import { readSequences } from './sequences';

export const format: FileFormat = {
  decode: { model: decodeM2 },
  async references(bytes, context) {
    const file = new M2File(bytes);
    const { textures, wardrobe } = await readTextures(file, context);
    const companions = [
      ...Array.from({ length: file.isEarly ? 0 : file.viewCount }, (_, view) => viewPath(context, view)),
      ...readSequences(file)
        .filter(({ isExternal }) => isExternal)
        .map((sequence) => animationPath(context, sequence)),
    ];
    return [
      ...companions.map((path) => [path]),
      ...textures.map(({ reference }) => reference),
      ...wardrobe.map((path) => [path]),
    ];
  },
};
