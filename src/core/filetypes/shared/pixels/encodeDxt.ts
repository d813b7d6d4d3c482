import { FieldWriter } from '../../../base/fieldWriter';
import type { Picture } from '../../../contracts/views/picture';
import { dxt5Alpha, type DxtKind, dxtSize } from './dxt';
import { fitColors } from './dxtColors';

function writeExplicitAlpha(out: FieldWriter, texels: Uint8Array): void {
  for (let at = 3; at < 64; at += 8)
    out.u8(Math.round(texels[at] / 17) | (Math.round(texels[at + 4] / 17) << 4));
}

function fitAlpha(alphas: number[], first: number, second: number): { codes: number[]; error: number } {
  const levels = [0, 1, 2, 3, 4, 5, 6, 7].map((code) => dxt5Alpha(first, second, code));
  let error = 0;
  const codes = alphas.map((alpha) => {
    let best = 0;
    for (let code = 1; code < 8; code++)
      if (Math.abs(levels[code] - alpha) < Math.abs(levels[best] - alpha)) best = code;
    error += (levels[best] - alpha) ** 2;
    return best;
  });
  return { codes, error };
}

/** Either eight levels over the whole range, or six between the others beside an exact 0 and 255. */
function writeInterpolatedAlpha(out: FieldWriter, texels: Uint8Array, channel = 3): void {
  const alphas: number[] = [];
  for (let at = channel; at < 64; at += 4) alphas.push(texels[at]);
  const inner = alphas.filter((alpha) => alpha > 0 && alpha < 255);
  const wide = [Math.max(...alphas), Math.min(...alphas)] as const;
  const narrow = [Math.min(...inner, 255), Math.max(...inner, 0)] as const;
  const wideFit = fitAlpha(alphas, ...wide);
  const narrowFit = wideFit.error > 0 ? fitAlpha(alphas, ...narrow) : wideFit;
  const [ends, { codes }] = narrowFit.error < wideFit.error ? [narrow, narrowFit] : [wide, wideFit];
  out.u8(ends[0]).u8(ends[1]);
  for (const half of [codes.slice(0, 8), codes.slice(8)]) {
    const bits = half.reduce((all, code, texel) => all | (code << (3 * texel)), 0);
    out.u16(bits & 0xffff).u8(bits >> 16);
  }
}

/** In DXT1, a pixel that is less than half opaque becomes a hole. */
export function encodeDxt({ rgba, width, height }: Picture, kind: DxtKind): Uint8Array {
  const out = new FieldWriter(new Uint8Array(dxtSize(kind, width, height)));
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, width * height);
  const block = new Uint32Array(16);
  const texels = new Uint8Array(block.buffer);
  for (let top = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4) {
      for (let texel = 0; texel < 16; texel++) {
        block[texel] =
          pixels[Math.min(top + (texel >> 2), height - 1) * width + Math.min(left + (texel & 3), width - 1)];
      }
      if (kind === 'BC5') {
        for (const channel of [0, 1]) writeInterpolatedAlpha(out, texels, channel);
        continue;
      }
      if (kind === 'DXT3') writeExplicitAlpha(out, texels);
      if (kind === 'DXT5') writeInterpolatedAlpha(out, texels);
      const { first, second, codes } = fitColors(texels, kind === 'DXT1');
      out.u16(first).u16(second).u32(codes);
    }
  }
  return out.buffer;
}
