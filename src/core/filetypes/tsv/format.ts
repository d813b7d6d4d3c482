import type { FileFormat } from '../../contracts/fileType';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { decodeTabSeparated } from './decode';
import { editCell } from './editCell';
import { looksTabSeparated } from './looksTabSeparated';

export const format: FileFormat = {
  decode: {
    table: async (bytes, context) => decodeTabSeparated(bytes, await textEncodingOf(bytes, context)),
    text: decodeTextView,
  },
  offers: (view, bytes, { extension }) => view === 'text' || extension === 'tsv' || looksTabSeparated(bytes),
  apply: {
    text: applyText,
    async table(bytes, { cells = [] }, context) {
      const encoding = await textEncodingOf(bytes, context);
      for (const { row, column, text } of cells) bytes = await editCell(bytes, encoding, row, column, text);
      return bytes;
    },
  },
};
