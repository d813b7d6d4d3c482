import type { FileFormat } from '../../contracts/fileType';
import { withCellTexts, type CellPlaces } from '../shared/playerTexts/cells';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { editSlk } from './edit';
import { readSlk } from './records';

const tableFormat: FileFormat = {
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

/** Only destructibles have their names in a table. A `WESTRING_` stands for one of the game's own texts. */
const nameCells: CellPlaces =
  ({ header, rows }) =>
  (row, column) =>
    /^DestructableID$/i.test(header[0]) &&
    /^Name$/i.test(header[column]) &&
    !/^(WESTRING|TRIGSTR)_/.test(rows[row][column])
      ? { where: `${rows[row][0]} ${header[column]}` }
      : undefined;

export const format = withCellTexts(tableFormat, nameCells);
