import type { FileFormat } from '../../contracts/fileType';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { editSlk } from './edit';
import { readSlk } from './records';

export const format: FileFormat = {
  decode: {
    async table(bytes, context) {
      const encoding = await textEncodingOf(bytes, context);
      const { rules, rows } = readSlk(bytes, encoding);
      return { ...rules, format: 'SLK', encoding, rows };
    },
    text: decodeTextView,
  },
  apply: {
    text: applyText,
    table: async (bytes, edit, context) => editSlk(bytes, await textEncodingOf(bytes, context), edit),
  },
};
