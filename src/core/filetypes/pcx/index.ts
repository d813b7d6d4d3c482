import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

function isPcx(head: Head): boolean {
  return (
    head.size > 128 &&
    head.u8(0) === 10 &&
    head.u8(1) <= 5 &&
    head.u8(2) <= 1 &&
    [1, 2, 4, 8].includes(head.u8(3)) &&
    within(head.u8(65), 1, 4) &&
    head.u16(66) > 0
  );
}

export const pcx: FileType = {
  extensions: ['pcx'],
  kind: 'picture',
  layouts: { pcx: isPcx },
  views: ['picture'],
  newFormats: [{ id: 'pcx', title: 'PCX 8-bit paletted' }],
  load: () => import('./format'),
};
