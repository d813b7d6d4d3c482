import type { FileContext, FileFormat } from '../../contracts/fileType';
import { warned } from '../../contracts/rules';
import type { Table } from '../../contracts/views/table';
import { withCellTexts, type CellPlaces } from '../shared/playerTexts/cells';
import { placeholderFaults } from '../shared/tables/formatCells';
import { decodeDiablo2Tbl, editDiablo2Tbl, isDiablo2Tbl, keylessTexts } from './diablo2';
import { decodeStarCraftTbl, editStarCraftTbl } from './starcraft';

const decode = (bytes: Uint8Array, { options }: FileContext): Promise<Table> =>
  (isDiablo2Tbl(bytes) ? decodeDiablo2Tbl : decodeStarCraftTbl)(bytes, options.encoding);

/** Diablo II and StarCraft both call their string tables `.tbl`. */
const tableFormat: FileFormat = {
  isItsTable: true,
  decode: { table: decode },
  async check(bytes, context, original) {
    const keyless = isDiablo2Tbl(bytes) ? keylessTexts(bytes, context.path) : [];
    const before = await original();
    if (!before) return keyless;
    const [{ header, rows }, old] = await Promise.all([bytes, before].map((each) => decode(each, context)));
    const text = header.length - 1;
    // That these games hand the texts to printf is inferred, so it is no error.
    const faults = placeholderFaults(rows, old.rows, text - 1, text).map(({ problem, row }) => ({
      ...warned(problem),
      stopsSave: true,
      at: { path: context.path, row, column: header[text] },
    }));
    return [...keyless, ...faults];
  },
  apply: {
    table: (bytes, edit, { options }) =>
      (isDiablo2Tbl(bytes) ? editDiablo2Tbl : editStarCraftTbl)(bytes, edit, options.encoding),
  },
};

/** The text is the last column. Before it stands its key, or else its number. */
const textCells: CellPlaces =
  ({ header, rows }) =>
  (row, column) =>
    column === header.length - 1 ? { where: rows[row][column - 1] } : undefined;

export const format = withCellTexts(tableFormat, textCells);
