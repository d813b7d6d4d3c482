import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

export const VERSION = 2;

/** The game checks the version, but not the marker before it. */
function isMap(head: Head, isNamedSo: boolean): boolean {
  const hasSizes = [6, 10].every((at) => within(head.u32(at), 1, 0xffff)) && head.u16(14) * head.u16(16) > 0;
  return head.u16(4) === VERSION && hasSizes && (isNamedSo || head.u32(0) === 0xff000000);
}

/** 梦幻古龙's scenes. */
export const gulongMap: FileType = {
  extensions: ['map'],
  kind: 'map',
  layouts: { map: isMap },
  views: ['picture'],
  load: () => import('./format'),
};
