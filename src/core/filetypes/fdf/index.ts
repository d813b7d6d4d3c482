import type { FileType } from '../../contracts/fileType';

/** Warcraft III's frame definitions, which lay out its interface, and the lists that load them. */
export const fdf: FileType = {
  extensions: ['fdf', 'toc'],
  kind: 'text',
  views: ['text'],
  refersTo: ['picture', 'model', 'text'],
  load: () => import('./format'),
};
