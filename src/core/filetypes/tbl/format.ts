import type { FileFormat } from '../../contracts/fileType';
import { decodeDiablo2Tbl, editDiablo2Tbl, isDiablo2Tbl } from './diablo2';
import { decodeStarCraftTbl, editStarCraftTbl } from './starcraft';

/** Diablo II and StarCraft both call their string tables `.tbl`. */
export const format: FileFormat = {
  decode: {
    table: (bytes, { options }) =>
      (isDiablo2Tbl(bytes) ? decodeDiablo2Tbl : decodeStarCraftTbl)(bytes, options.encoding),
  },
  apply: {
    table: (bytes, edit, { options }) =>
      (isDiablo2Tbl(bytes) ? editDiablo2Tbl : editStarCraftTbl)(bytes, edit, options.encoding),
  },
};
