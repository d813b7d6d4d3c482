import { Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

function isPic(head: Head): boolean {
  const pixels = head.u16(0) * head.u16(4);
  return pixels > 0 && head.size === 8 + 4 * pixels;
}

/** 梦幻古龙's raw pictures. */
export const pic: FileType = {
  extensions: ['pic'],
  kind: 'picture',
  layouts: { pic: isPic },
  views: ['picture'],
  newFormats: [{ id: 'pic', title: 'PIC 32-bit' }],
  load: () => import('./format'),
};
