import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

/** A count of 64 bits, then for each a short name and 768 bytes. */
const isPack = (head: Head): boolean =>
  head.u32(4) === 0 && within((head.size - 8) / head.u32(0), 770, 768 + 64) && within(head.u8(8), 5, 63);

/** 梦幻古龙's recolouring palettes. Many other things end in ".pak". */
export const palettePack: FileType = {
  extensions: [],
  paths: /(^|\/)colorpalette\.pak$/,
  kind: 'palette',
  layouts: { pak: isPack },
  views: ['picture'],
  load: () => import('./format'),
};
