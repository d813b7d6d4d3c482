import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

function isTga(head: Head): boolean {
  const [hasMap, type, depth] = [head.u8(1), head.u8(2), head.u8(16)];
  const pixels = head.u16(12) * head.u16(14);
  const leastBytes = (pixels * Math.ceil(depth / 8)) / (type & 8 ? 128 : 1);
  return (
    [1, 2, 3, 9, 10, 11].includes(type) &&
    (hasMap === 1 ? [15, 16, 24, 32].includes(head.u8(7)) : hasMap === 0 && (type & 7) !== 1) &&
    [8, 15, 16, 24, 32].includes(depth) &&
    head.u8(17) < 0x40 &&
    pixels > 0 &&
    within(head.size - 18, leastBytes, pixels * 5 + 0x10000)
  );
}

export const tga: FileType = {
  extensions: ['tga'],
  kind: 'picture',
  layouts: { tga: isTga },
  views: ['picture'],
  newFormats: [{ id: 'tga', title: 'TGA 32-bit' }],
  load: () => import('./format'),
};
