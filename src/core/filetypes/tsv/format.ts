import type { FileFormat } from '../../contracts/fileType';
import {
  decodeDelimited,
  decodeDelimitedLines,
  editDelimited,
  type Dialect,
} from '../shared/tables/delimited';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { looksTabSeparated } from './looksTabSeparated';

/** The games know no quoting. */
const TABS: Dialect = { format: 'Tab-separated', separator: '\t' };

export const format: FileFormat = {
  isItsTable: true,
  decode: {
    table: async (bytes, context) => decodeDelimited(bytes, await textEncodingOf(bytes, context), TABS),
    text: decodeTextView,
  },
  decodeLines: async (bytes, context) =>
    decodeDelimitedLines(bytes, await textEncodingOf(bytes, context), TABS),
  offers: (view, bytes, { extension }) => view === 'text' || extension === 'tsv' || looksTabSeparated(bytes),
  apply: {
    text: applyText,
    table: async (bytes, edit, context) =>
      editDelimited(bytes, await textEncodingOf(bytes, context), TABS, edit),
  },
};
