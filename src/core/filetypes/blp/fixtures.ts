import { offsetsOf, pack, padTo, u32 } from '../../../testing/bytes';
import { fromByteString } from '../../base/bytes';
import { BLUE_TO_RED_WITH_HOLE, DXT5_BLOCK, RED_TO_BLUE } from '../shared/pixels/dxt.fixtures';

function blp(header, shared, mips) {
  const offsets = offsetsOf(mips, header.length + 128 + shared.length).slice(0, -1);
  return pack(
    header,
    padTo(64, u32(...offsets)),
    padTo(64, u32(...mips.map((mip) => mip.length))),
    shared,
    mips,
  );
}
const BLP_PALETTE = padTo(1024, 30, 20, 10, 0, 60, 50, 40, 0);
const blp1Paletted = (alphaBits, alphas) =>
  blp(pack('BLP1', u32(1, alphaBits, 2, 1, 4, 1)), BLP_PALETTE, [pack(0, 1, alphas), pack(1, alphas)]);
const blp2 = (encoding, alphaBits, alphaType, width, mip) =>
  blp(pack('BLP2', u32(1), encoding, alphaBits, alphaType, 0, u32(width, 1)), BLP_PALETTE, [mip]);
const blp1Jpeg = (base64) => {
  const jpeg = fromByteString(atob(base64));
  return blp(pack('BLP1', u32(0, 8, 16, 8, 4, 0)), pack(u32(20), jpeg.subarray(0, 20)), [jpeg.subarray(20)]);
};

/** What the two JPEGs hold, as red, green, blue and alpha. libjpeg-turbo wrote them at quality 95. */
export const jpegGradient = (x, y) => [255 - 8 * x - 8 * y, 32 * y, 16 * x, 255 - 16 * y];
const JPEG_WITH_RESTARTS =
  '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwACAQEBAQECAQEBAgICAgIEAwICAgIFBAQDBAYFBgYGBQYGBgcJCAYHCQcGBggLCAkKCgoK' +
  'CgYICwwLCgwJCgoK/8AAFAgACAAQBEMRAE0RAFkRAEsRAP/EABcAAQEBAQAAAAAAAAAAAAAAAAkHBQj/xAAjEAABAQUJAAAAAAAA' +
  'AAAAAAAACAkZGiQ0QkRRZWaCo6Th/90ABAAB/9oADgRDAE0AWQBLAAA/ADfZt3DaT+G40F1vBHFJKSqJ/G0I48kz/lP/0O4Gbdw2' +
  'k/huNBdbw3FJKSqJ/G0I48kz/lP/2Q==';
const PROGRESSIVE_JPEG =
  '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwACAQEBAQECAQEBAgICAgIEAwICAgIFBAQDBAYFBgYGBQYGBgcJCAYHCQcGBggLCAkKCgoK' +
  'CgYICwwLCgwJCgoK/8IAFAgACAAQBEMRAE0RAFkRAEsRAP/EABcAAQEBAQAAAAAAAAAAAAAAAAgABgn/2gAOBEMATQBZAEsAAAAB' +
  'N+fRyO6AR/v/xAAVEAEBAAAAAAAAAAAAAAAAAAAAB//aAAgBQwABBQKbJs//xAAVEAEBAAAAAAAAAAAAAAAAAAAAGP/aAAgBTQAB' +
  'BQKbk3P/xAAVEAEBAAAAAAAAAAAAAAAAAAAGAP/aAAgBWQABBQJIkkiS/8QAFRABAQAAAAAAAAAAAAAAAAAAABf/2gAIAUsAAQUC' +
  'pKkv/8QAFRABAQAAAAAAAAAAAAAAAAAAAAL/2gAIAUMABj8ChD//xAAWEAADAAAAAAAAAAAAAAAAAAAANKL/2gAIAU0ABj8CQkQk' +
  '/8QAFhAAAwAAAAAAAAAAAAAAAAAAAAIi/9oACAFZAAY/Amsaz//EABYQAAMAAAAAAAAAAAAAAAAAAAAzof/aAAgBSwAGPwJ9H0//' +
  'xAAVEAEBAAAAAAAAAAAAAAAAAAAAwf/aAAgBQwABPyGKL//EABQQAQAAAAAAAAAAAAAAAAAAABD/2gAIAU0AAT8hJP/EABUQAQEA' +
  'AAAAAAAAAAAAAAAAAADx/9oACAFZAAE/Ibq6/8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBSwABPyES/9oADgRDAE0AWQBLAAAA' +
  'EAD/xAAUEAEAAAAAAAAAAAAAAAAAAAAQ/9oACAFDAAE/EBL/xAAWEAADAAAAAAAAAAAAAAAAAAAA8PH/2gAIAU0AAT8QeR5P/8QA' +
  'FRABAQAAAAAAAAAAAAAAAAAAAKH/2gAIAVkAAT8QolE//8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBSwABPxAb/9k=';

export const samples = {
  'jpeg.blp': blp1Jpeg(JPEG_WITH_RESTARTS),
  'progressive.blp': blp1Jpeg(PROGRESSIVE_JPEG),
  'alpha0.blp': blp1Paletted(0, []),
  'alpha1.blp': blp1Paletted(1, [0b10]),
  'alpha4.blp': blp1Paletted(4, [0xa3]),
  'alpha8.blp': blp1Paletted(8, [7, 200]),
  'paletted2.blp': blp2(1, 8, 8, 2, pack(0, 1, 7, 200)),
  'raw.blp': blp2(3, 8, 2, 1, pack(1, 2, 3, 4)),
  'dxt1.blp': blp2(2, 1, 0, 4, BLUE_TO_RED_WITH_HOLE),
  'dxt3.blp': blp2(2, 8, 1, 4, pack(padTo(8, 0x10, 0xf2), RED_TO_BLUE)),
  'dxt5.blp': blp2(2, 8, 7, 4, DXT5_BLOCK),
};
