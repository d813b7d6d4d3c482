import { Head, within } from '../../base/head';
import type { FileType } from '../../contracts/fileType';
import { PALETTE } from '../shared/sprites/paletteCompanion';

/** Where the first frame of a CEL or CL2 file starts and ends. */
function firstCelFrame(head: Head): [start: number, end: number] | undefined {
  const frames = head.u32(0);
  const lastOffset = 4 + 4 * frames;
  if (frames > 0 && head.u32(4) === lastOffset + 4 && within(head.u32(8), lastOffset + 5, head.size)) {
    if (lastOffset + 4 > head.bytes.length || head.u32(lastOffset) === head.size) {
      return [head.u32(4), head.u32(8)];
    }
  }
  const group = head.u32(0);
  const isGrouped =
    group === 32 &&
    within(head.u32(4), group + 12, head.size) &&
    within(head.u32(28), head.u32(4), head.size) &&
    within(head.u32(group + 4), 8 + 4 * head.u32(group), head.u32(group + 8)) &&
    head.u32(group) > 0 &&
    head.u32(group + 8) < head.size;
  return isGrouped ? [group + head.u32(group + 4), group + head.u32(group + 8)] : undefined;
}

const celRunBytes = (code: number): number => (code < 0x80 ? 1 + code : 1);
const cl2RunBytes = (code: number): number => (code < 0x80 ? 1 : code < 0xbf ? 2 : 257 - code);

/** The two share a container. A CL2 frame usually has a header, and its runs end where the frame does. */
function isCl2(head: Head, isNamedSo: boolean): boolean {
  const frame = firstCelFrame(head);
  if (!frame) return false;
  const [start, end] = frame;
  const hasHeader = head.u16(start) === 10;
  const stop = hasHeader && head.u16(start + 2) ? start + head.u16(start + 2) : end;
  if (stop > head.bytes.length) return isNamedSo;
  const fits = (runBytes: (code: number) => number): boolean => {
    let at = hasHeader ? start + 10 : start;
    while (at < stop) at += runBytes(head.u8(at));
    return at === stop;
  };
  return fits(cl2RunBytes) && (isNamedSo || (hasHeader && !fits(celRunBytes)));
}

export const cel: FileType = {
  extensions: ['cel', 'cl2'],
  kind: 'sprite',
  layouts: { cl2: isCl2, cel: (head) => firstCelFrame(head) !== undefined },
  views: ['sprite'],
  companion: PALETTE,
  load: () => import('./format'),
};
