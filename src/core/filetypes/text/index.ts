import type { FileType } from '../../contracts/fileType';

export const text: FileType = {
  extensions: [
    'ini',
    'cfg',
    'conf',
    'log',
    'md',
    'json',
    'js',
    'css',
    'ai',
    'pld',
    'galaxy',
    'xsd',
    'html',
    'htm',
    'svg',
    'rtf',
    'lst',
    'fx',
    'hlsl',
    'bat',
    'sc2layout',
    'sc2style',
    'sc2components',
    'stormlayout',
  ],
  kind: 'text',

  views: ['text'],
  load: () => import('./format'),
};
