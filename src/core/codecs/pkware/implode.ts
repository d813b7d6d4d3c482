import { instantiate } from '../wasm/instance';
import { DISTANCE_CODES, END_LENGTH, LENGTH_BASES, LENGTH_CODES, LENGTH_EXTRA_BITS } from './codes';

export async function loadImplode(): Promise<(input: Uint8Array) => Uint8Array> {
  const { exports, decoderOf } = await instantiate();

  // A match opens with a set bit, its length's code and that code's extra bits.
  const openings = new Uint32Array(exports.memory.buffer, exports.MATCH_OPENINGS.value, END_LENGTH + 1);
  LENGTH_CODES.forEach(({ bits, width }, symbol) => {
    const extraBits = LENGTH_EXTRA_BITS[symbol];
    for (let extra = 0; extra < 1 << extraBits; extra++)
      openings[LENGTH_BASES[symbol] + extra] =
        ((1 | (bits << 1) | (extra << (width + 1))) << 8) | (1 + width + extraBits);
  });
  new Uint32Array(exports.memory.buffer, exports.DISTANCE_SYMBOLS.value).set(
    DISTANCE_CODES.map(({ bits, width }) => (bits << 8) | width),
  );

  const implodeInto = decoderOf(exports.implode, 'PKWARE');
  return (input) => {
    // No item costs more than the nine bits a byte of a literal.
    const output = new Uint8Array(input.length + Math.ceil(input.length / 8) + 8);
    return output.subarray(0, implodeInto(input, output));
  };
}
