import { encode } from 'fast-png';

export const samples = {
  'rgba.png': encode({
    width: 2,
    height: 2,
    channels: 4,
    data: Uint8Array.from({ length: 16 }, (_, at) => 15 * at),
  }),
  'indexed.png': encode({
    width: 2,
    height: 1,
    channels: 1,
    data: Uint8Array.of(1, 0),
    palette: [
      [1, 2, 3, 0],
      [4, 5, 6, 255],
    ],
  }),
};
