import type { Decoder } from '../decoder';
import { instantiate } from '../wasm/instance';
import { endOnByte } from '../zlib/blocks';
import {
  DISTANCE_CODES,
  LENGTH_BASES,
  LENGTH_CODES,
  LENGTH_EXTRA_BITS,
  LITERAL_CODES,
  type Code,
} from './codes';

export async function loadExplode(): Promise<Decoder> {
  const { exports, decoderOf } = await instantiate();

  // The encoder needs the codes too, so they live on this side. explode.as.ts describes the lookups.
  function writeLookup(
    address: WebAssembly.Global,
    codes: Code[],
    meaningOf: (symbol: number) => number,
  ): void {
    const indexBits = Math.max(...codes.map(({ width }) => width));
    const lookup = new Uint32Array(exports.memory.buffer, address.value, 1 << indexBits);
    codes.forEach(({ bits, width }, symbol) => {
      for (let slot = bits; slot < lookup.length; slot += 1 << width)
        lookup[slot] = meaningOf(symbol) | width;
    });
  }
  writeLookup(exports.LITERAL_LOOKUP, LITERAL_CODES, (symbol) => symbol << 16);
  writeLookup(exports.DISTANCE_LOOKUP, DISTANCE_CODES, (symbol) => symbol << 16);
  writeLookup(
    exports.LENGTH_LOOKUP,
    LENGTH_CODES,
    (symbol) => (LENGTH_BASES[symbol] << 16) | (LENGTH_EXTRA_BITS[symbol] << 8),
  );

  const explode = decoderOf(exports.explode, 'PKWARE');
  // Its matches reach back 4 KiB at most, so they can be written out again as deflate's.
  return (input, output, blocks) => {
    const written = explode(input, output, blocks);
    if (blocks) endOnByte(blocks, exports.lastByteBits());
    return written;
  };
}
