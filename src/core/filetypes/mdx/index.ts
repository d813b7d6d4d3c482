import type { FileType } from '../../contracts/fileType';

export const mdx: FileType = {
  extensions: ['mdx', 'mdl'],
  kind: 'model',
  signatures: [['MDLX', 'mdx']],
  layouts: { mdl: (_, isNamedSo) => isNamedSo },
  views: ['model', 'text'],
  refersTo: ['picture', 'model'],
  load: () => import('./format'),
};
