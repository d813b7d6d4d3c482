import { pack, padTo, u16 } from '../../../testing/bytes';
import { RAMP } from '../shared/pixels/dxt.fixtures';

const pcx = (bits, planes, width, stride, data) =>
  pack(
    padTo(16, 10, 5, 1, bits, u16(0, 0, width - 1, 0)),
    padTo(49, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    padTo(63, planes, u16(stride)),
    data,
  );

export const samples = {
  'paletted.pcx': pcx(8, 1, 3, 4, [0xc2, 1, 2, 0, 12, RAMP]),
  'rgb.pcx': pcx(8, 3, 1, 2, [1, 0, 2, 0, 3, 0]),
  'mono.pcx': pcx(1, 1, 2, 2, [0x40, 0]),
  'planes.pcx': pcx(1, 4, 2, 1, [0x80, 0xc1, 0xc0, 0, 0]),
  'packed.pcx': pcx(4, 1, 2, 2, [0x21, 0]),
};
