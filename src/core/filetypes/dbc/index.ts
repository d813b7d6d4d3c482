import type { FileType } from '../../contracts/fileType';

export const dbc: FileType = {
  extensions: ['dbc', 'db2'],
  kind: 'table',
  signatures: [
    ['WDBC', 'dbc'],
    ['WDB2', 'db2', 'dbc'],
  ],
  views: ['table'],
  companion: {
    id: 'definition',
    names: /\.dbd$/i,
    isRemembered: true,
    check: async (bytes) => (await import('./definition')).readDefinition(bytes),
  },
  load: () => import('./format'),
};
