import type { FileFormat } from '../../contracts/fileType';
import { ASSET_PATH, assetReferences, type NamedAsset } from '../shared/assetReferences';
import { withCellTexts, type CellPlaces } from '../shared/playerTexts/cells';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { editSlk } from './edit';
import { readSlk } from './records';

const tableFormat: FileFormat = {
  isItsTable: true,
  decode: {
    async table(bytes, context) {
      const encoding = await textEncodingOf(bytes, context);
      const { rules, rows } = readSlk(bytes, encoding);
      return { ...rules, format: 'SLK', encoding, rows };
    },
    text: decodeTextView,
  },
  references(bytes, context) {
    const { rules, rows } = readSlk(bytes, 'utf-8');
    const hasVariations = rules.header.includes('numVar');
    const assets = rows.flatMap((cells, row) =>
      cells.flatMap((path, index): NamedAsset | [] => {
        const column = rules.header[index];
        const kind =
          column === 'file' && !rules.header.includes('dir')
            ? 'model'
            : column === 'texFile'
              ? 'picture'
              : undefined;
        const at = { row: row + 1, column };
        return kind || (ASSET_PATH.test(path) && path.includes('\\'))
          ? { path, kind, at, hasVariations: hasVariations && kind === 'model' }
          : [];
      }),
    );
    return assetReferences(assets, context);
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
