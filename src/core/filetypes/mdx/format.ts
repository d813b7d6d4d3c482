import { hasMagic } from '../../base/bytes';
import type { FileContext, FileFormat } from '../../contracts/fileType';
import { applyText, decodeTextView } from '../shared/text/view';
import { binaryParts } from './binaryParts';
import { decodeMdx } from './decode';
import type { MdxParts } from './parts';
import { textParts } from './textParts';
import { carriedModels, wantedTexture } from './textures';

const isText = (bytes: Uint8Array, { extension }: FileContext): boolean =>
  extension === 'mdl' && !hasMagic(bytes, 'MDLX');

const partsOf = (bytes: Uint8Array, context: FileContext): MdxParts =>
  (isText(bytes, context) ? textParts : binaryParts)(bytes);

export const format: FileFormat = {
  decode: { model: (bytes, context) => decodeMdx(partsOf(bytes, context), context), text: decodeTextView },
  offers: (view, bytes, context) => view === 'model' || isText(bytes, context),
  apply: { text: applyText },
  references(bytes, context) {
    const parts = partsOf(bytes, context);
    const textures = parts.list('Textures').map((texture) => wantedTexture(texture, context).reference);
    return [...textures, ...carriedModels(parts, context)];
  },
};
