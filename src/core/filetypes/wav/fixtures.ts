import { f32, pack, padTo, u16, u32, zeros } from '../../../testing/bytes';

function wav(tag, channels, blockSize, bits, data, extra = zeros(0)) {
  const format = pack(
    u16(tag, channels),
    u32(8000, 8000 * blockSize),
    u16(blockSize, bits, extra.length),
    extra,
  );
  const body = pack(
    'WAVEJUNK',
    u32(1),
    0,
    0,
    'fmt ',
    u32(format.length),
    format,
    'data',
    u32(data.length),
    data,
  );
  return pack('RIFF', u32(body.length), body);
}

export const samples = {
  '8bit.wav': wav(1, 1, 1, 8, pack(0, 128, 255)),
  '24bit.wav': wav(0xfffe, 2, 6, 24, pack(9, u16(1000), 9, u16(-1000)), padTo(22, u16(24), u32(3), u16(1))),
  'float.wav': wav(3, 1, 4, 32, f32(0.5, -2)),
  'alaw.wav': wav(6, 1, 1, 8, pack(0xd5, 0x2a)),
  'mulaw.wav': wav(7, 1, 1, 8, pack(0xff, 0)),
  'ima.wav': wav(0x11, 1, 8, 4, pack(u16(100, 0), 0x77, 0x0f, 0, 0), u16(9)),
  'ms.wav': wav(2, 2, 15, 4, pack(0, 1, u16(16, 20, 100, 200, 50, 100), 0x1f)),
};
