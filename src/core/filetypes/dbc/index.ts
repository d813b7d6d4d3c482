import type { FileType } from '../../contracts/fileType';

export const dbc: FileType = {
  extensions: ['dbc', 'db2'],
  kind: 'table',
  signatures: [
    ['WDBC', 'dbc'],
    ['WDB2', 'db2', 'dbc'],
  ],
  views: ['table'],
  load: () => import('./format'),
};
