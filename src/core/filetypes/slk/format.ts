import type { FileFormat } from '../../contracts/fileType';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { decodeSlk } from './decode';

export const format: FileFormat = {
  decode: {
    table: async (bytes, context) => decodeSlk(bytes, await textEncodingOf(bytes, context)),
    text: decodeTextView,
  },
  apply: { text: applyText },
};
