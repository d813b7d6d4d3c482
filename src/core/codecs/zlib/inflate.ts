import type { Decoder } from '../decoder';
import { instantiate } from '../wasm/instance';

export async function loadInflate(): Promise<Decoder> {
  const { exports, decoderOf } = await instantiate();
  return decoderOf(exports.inflate, 'zlib');
}
