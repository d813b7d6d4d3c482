import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';

export const VERSION = 10_000;

/** The first action's number comes again in its first record. */
function isEnt(head: Head, isNamedSo: boolean): boolean {
  const hasAction = within(head.u16(6), 1, 255) && head.u16(12) > 0 && head.u32(8) === head.u32(14 + 28);
  return head.u16(0) === VERSION && (isNamedSo || (hasAction && head.size > 14 + 88 * head.u16(12)));
}

/** 梦幻古龙's sprites. */
export const ent: FileType = {
  extensions: ['ent'],
  kind: 'sprite',
  layouts: { ent: isEnt },
  views: ['sprite'],
  newFormats: [{ id: 'ent', title: 'ENT 32-bit' }],
  load: () => import('./format'),
};
