import { pack, padTo, u16, u32 } from '../../../testing/bytes';
import { RAMP } from '../shared/pixels/dxt.fixtures';

export const samples = {
  'plain.pal': RAMP,
  'padded.wpe': padTo(1024, 0, 1, 2, 0, 3, 4, 5, 0),
  'riff.pal': pack('RIFF', u32(24), 'PAL data', u32(12), u16(0x300, 2), 0, 1, 2, 0, 3, 4, 5, 0),
  'jasc.pal': pack('JASC-PAL\r\n0100\r\n2\r\n0 1 2\r\n3 4 5\r\n'),
};
