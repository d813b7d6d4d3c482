import { Head } from '../../base/head';
import type { FileType } from '../../contracts/fileType';
import { PALETTE } from '../shared/sprites/paletteCompanion';

function isDcc(head: Head): boolean {
  return head.u8(0) === 0x74 && head.u8(2) > 0 && head.u32(15) === 15 + 4 * head.u8(2);
}

export const dcc: FileType = {
  extensions: ['dcc'],
  kind: 'sprite',
  layouts: { dcc: isDcc },
  views: ['sprite'],
  companion: PALETTE,
  load: () => import('./format'),
};
