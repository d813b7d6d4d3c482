import { Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';
import { PALETTE } from '../shared/sprites/paletteCompanion';

function isDc6(head: Head): boolean {
  const frames = head.u32(16) * head.u32(20);
  return head.u32(0) === 6 && frames > 0 && head.u32(24) === 24 + 4 * frames;
}

export const dc6: FileType = {
  extensions: ['dc6'],
  kind: 'sprite',
  layouts: { dc6: isDc6 },
  views: ['sprite'],
  newFormats: [{ id: 'dc6', title: 'DC6' }],
  companion: PALETTE,
  load: () => import('./format'),
};
