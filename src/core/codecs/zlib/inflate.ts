import type { Decoder } from '../decoder';
import { instantiate } from '../wasm/instance';
import { endOnByte } from './blocks';

const HEADER_BYTES = 2;

export async function loadInflate(): Promise<Decoder> {
  const { exports, decoderOf } = await instantiate();
  const inflate = decoderOf(exports.inflate, 'zlib');
  return (input, output, blocks) => {
    const written = inflate(input, output);
    if (!blocks) return written;
    // The stream's own blocks serve, once the last no longer says that it is the last.
    const [lastBlock, end] = [exports.lastBlockStart() >>> 0, exports.blocksEnd() >>> 0];
    const start = blocks.length - HEADER_BYTES;
    blocks.reserve(input.length).bytes(input.subarray(HEADER_BYTES, Math.ceil(end / 8)));
    blocks.buffer[start + (lastBlock >>> 3)] &= ~(1 << (lastBlock & 7));
    endOnByte(blocks, end & 7);
    return written;
  };
}
