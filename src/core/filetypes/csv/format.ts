import { KiB } from '../../base/bytes';
import { decodeText, type Encoding } from '../../base/text';
import type { FileFormat } from '../../contracts/fileType';
import { withCellTexts } from '../shared/playerTexts/cells';
import { decodeDelimited, editDelimited, type Dialect } from '../shared/tables/delimited';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { textCells } from './textCells';

const SAMPLE_BYTES = 64 * KiB;

/** The first row with a separator decides. That is the header, which no edit changes. */
function dialectOf(bytes: Uint8Array, encoding: Encoding): Dialect {
  const text = decodeText(bytes.subarray(0, SAMPLE_BYTES), encoding).replace(/"[^"]*"/g, '');
  const header = text.split(/[\r\n]/).find((line) => /[,;\t]/.test(line)) ?? '';
  const [separator] = [',', ';', '\t'].sort((a, b) => header.split(b).length - header.split(a).length);
  return { format: 'CSV', separator, hasQuoting: true };
}

const tableFormat: FileFormat = {
  decode: {
    async table(bytes, context) {
      const encoding = await textEncodingOf(bytes, context);
      return decodeDelimited(bytes, encoding, dialectOf(bytes, encoding));
    },
    text: decodeTextView,
  },
  apply: {
    text: applyText,
    async table(bytes, edit, context) {
      const encoding = await textEncodingOf(bytes, context);
      return editDelimited(bytes, encoding, dialectOf(bytes, encoding), edit);
    },
  },
};

export const format = withCellTexts(tableFormat, textCells);
