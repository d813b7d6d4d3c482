import type { FileType } from '../../contracts/fileType';

export const tsv: FileType = {
  extensions: ['tsv'],
  kind: 'table',

  views: ['table', 'text'],
  load: () => import('./format'),
};

/** Diablo II's. */
export const excelTxt: FileType = { ...tsv, extensions: [], paths: /(^|\/)excel\/[^/]+\.txt$/ };

/** Prose or a table: only its content tells. */
export const txt: FileType = { ...tsv, extensions: ['txt'], kind: 'text' };
