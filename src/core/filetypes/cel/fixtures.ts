import { offsetsOf, pack, u16, u32 } from '../../../testing/bytes';

const celList = (...frames) => pack(u32(frames.length, ...offsetsOf(frames, 8 + 4 * frames.length)), frames);
const celGroups = (list) =>
  pack(u32(...Array.from({ length: 8 }, (_, group) => 32 + group * list.length)), Array(8).fill(list));
/** A frame of 33 equal rows, so that its header tells its width. */
const tallFrame = (row) => pack(u16(10, 10 + 32 * row.length, 0, 0, 0), Array(33).fill(row));

export const samples = {
  'widths.cel': celList(pack(3, 1, 2, 3, 1, 4, 0xfe), pack(2, 5, 6, 2, 7, 8)),
  'grouped.cel': celGroups(celList(tallFrame([0xff, 2, 8, 9]))),
  'short.cl2': celList(pack(u16(10, 0, 0, 0, 0), 1, 0xbc, 6, 1, 0xfd, 5, 6, 7)),
  'grouped.cl2': celGroups(celList(tallFrame([1, 0xbd, 4, 0xff, 9]))),
};
