import type { FileType } from '../../contracts/fileType';

/** Warcraft III's text files of `[section]` and `key=value` lines. */
export const profile: FileType = {
  extensions: [],
  paths: /(^|\/)(units\/\w+(strings|func|skin)|war3(map|campaign)skin)\.txt$/,
  kind: 'text',
  views: ['text'],
  refersTo: ['picture', 'model', 'sound'],
  load: () => import('./format'),
};
