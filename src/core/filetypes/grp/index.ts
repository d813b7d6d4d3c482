import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';
import { PALETTE } from '../shared/sprites/paletteCompanion';

function isGrp(head: Head): boolean {
  const tableEnd = 6 + 8 * head.u16(0);
  return (
    head.u16(0) > 0 &&
    within(head.u16(2), 1, 1024) &&
    within(head.u16(4), 1, 1024) &&
    head.u32(10) === tableEnd &&
    tableEnd < head.size
  );
}

export const grp: FileType = {
  extensions: ['grp'],
  kind: 'sprite',
  layouts: { grp: isGrp },
  views: ['sprite'],
  newFormats: [{ id: 'grp', title: 'GRP' }],
  companion: PALETTE,
  load: () => import('./format'),
};
