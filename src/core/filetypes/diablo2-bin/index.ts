import type { FileType } from '../../contracts/fileType';

/** Diablo II's compiled tables. They have no signature, so only their place tells them. Four files there hold formulas. */
export const diablo2Bin: FileType = {
  extensions: [],
  paths: /(^|\/)excel\/(?!(items|miss|skills|skilldesc)code\.)\w+\.bin$/,
  kind: 'table',
  views: ['table'],
  load: () => import('./format'),
};
