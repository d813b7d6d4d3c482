import { pack, padTo, u16, u32 } from '../../../testing/bytes';
import { BLUE_TO_RED_WITH_HOLE, DXT5_BLOCK, RED_TO_BLUE } from '../shared/pixels/dxt.fixtures';

const dds = (width, mips, pixelFormat, data) =>
  pack(padTo(76, 'DDS ', u32(124, 0x1007, 1, width, 0, 0, mips)), padTo(52, u32(32), pixelFormat), data);

export const samples = {
  'dxt1.dds': dds(4, 2, pack(u32(4), 'DXT1'), [RED_TO_BLUE, BLUE_TO_RED_WITH_HOLE]),
  'dx10.dds': dds(4, 0, pack(u32(4), 'DX10'), [u32(77, 3, 0, 1, 0), DXT5_BLOCK]),
  'bc5.dds': dds(4, 0, pack(u32(4), 'ATI2'), [padTo(8, 128), 200, 10, padTo(6, 0b1000)]),
  '565.dds': dds(2, 0, u32(0x40, 0, 16, 0xf800, 0x7e0, 0x1f, 0), u16(0xf800, 0x07ff)),
  'luminance.dds': dds(1, 0, u32(0x20001, 0, 16, 0xff, 0, 0, 0xff00), [9, 99]),
};
