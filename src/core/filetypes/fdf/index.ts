import type { FileType } from '../../contracts/fileType';

/** Warcraft III's frame definitions, which lay out its interface. */
export const fdf: FileType = {
  extensions: ['fdf'],
  kind: 'text',
  views: ['text'],
  load: () => import('./format'),
};
