import { FieldWriter } from '../../base/fieldWriter';
import type { Decoder } from '../decoder';
import { instantiate, type Instance } from '../wasm/instance';
import { endOnByte } from './blocks';

const [HEADER_BYTES, CHECKSUM_BYTES] = [2, 4];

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

let instance: Promise<Instance> | undefined;
const scratch = new FieldWriter(new Uint8Array());

/** For a stream whose lengths are not known. Undefined where it is not sound, or holds more than `limit` bytes. */
export async function inflateWhole(
  input: Uint8Array,
  limit: number,
): Promise<{ bytes: Uint8Array; consumed: number } | undefined> {
  const { exports, decoderOf } = await (instance ??= instantiate());
  try {
    const room = scratch.reserve(limit).buffer.subarray(0, limit);
    const bytes = room.slice(0, decoderOf(exports.inflate, 'zlib')(input, room));
    return { bytes, consumed: Math.ceil((exports.blocksEnd() >>> 0) / 8) + CHECKSUM_BYTES };
  } catch {
    return undefined;
  }
}
