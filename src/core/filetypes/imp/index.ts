import type { FileType } from '../../contracts/fileType';

/** The files that Warcraft III's editor keeps when it saves a map or campaign. */
export const imp: FileType = {
  extensions: ['imp'],
  kind: 'table',
  layouts: { imp: (head, isNamedSo) => isNamedSo && head.u32(0) === 1 },
  views: ['table'],
  load: () => import('./format'),
};
