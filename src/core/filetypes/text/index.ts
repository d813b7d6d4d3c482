import type { FileType } from '../../contracts/fileType';

export const text: FileType = {
 extensions: ['ini', 'cfg', 'conf', 'log', 'md', 'json', 'csv', 'js', 'css', 'j', 'ai', 'pld', 'lua', 'galaxy', 'xml', 'xsd', 'html', 'htm', 'svg', 'rtf', 'toc', 'fdf', 'wts', 'mdl', 'lst', 'fx', 'hlsl', 'bat', 'sc2layout', 'sc2style', 'sc2components', 'stormlayout'],
 kind: 'text',

 views: ['text'],
 load: () => import('./format'),
};
