import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

function isDiablo2Strings(head: Head): boolean {
  return head.u32(9) === 21 + 2 * head.u16(2) + 17 * head.u32(4) && head.u32(9) <= head.size;
}

function isStarCraftStrings(head: Head): boolean {
  const tableEnd = 2 + 2 * head.u16(0);
  if (head.u16(2) !== tableEnd || tableEnd < 4 || tableEnd >= head.size) return false;
  for (let at = 4; at < Math.min(tableEnd, head.bytes.length - 1); at += 2) {
    if (!within(head.u16(at), tableEnd, head.size - 1)) return false;
  }
  return true;
}

export const tbl: FileType = {
  extensions: ['tbl'],
  kind: 'table',
  layouts: { tbl: (head) => isDiablo2Strings(head) || isStarCraftStrings(head) },
  views: ['table'],
  load: () => import('./format'),
};
