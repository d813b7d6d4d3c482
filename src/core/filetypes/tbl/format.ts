import type { FileFormat } from '../../contracts/fileType';
import { withCellTexts, type CellPlaces } from '../shared/playerTexts/cells';
import { decodeDiablo2Tbl, editDiablo2Tbl, isDiablo2Tbl } from './diablo2';
import { decodeStarCraftTbl, editStarCraftTbl } from './starcraft';

/** Diablo II and StarCraft both call their string tables `.tbl`. */
const tableFormat: FileFormat = {
  isItsTable: true,
  decode: {
    table: (bytes, { options }) =>
      (isDiablo2Tbl(bytes) ? decodeDiablo2Tbl : decodeStarCraftTbl)(bytes, options.encoding),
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
