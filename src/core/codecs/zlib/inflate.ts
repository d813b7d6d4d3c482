import {
  Z_DATA_ERROR,
  Z_FINISH,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit,
  zlibInflateReset,
} from 'pako';
import { fail } from '../../problems';
import type { Decoder } from '../decoder';

export async function loadInflate(): Promise<Decoder> {
  const stream = new ZStream();
  zlibInflateInit(stream);
  return (input, output) => {
    zlibInflateReset(stream);
    Object.assign(stream, {
      input,
      next_in: 0,
      avail_in: input.length,
      output,
      next_out: 0,
      avail_out: output.length,
    });
    const status = zlibInflate(stream, Z_FINISH);
    if (status === Z_STREAM_END) return stream.next_out;
    if (status === Z_DATA_ERROR) fail('streamDamaged', { codec: 'zlib' });
    if (stream.avail_in === 0) fail('streamCut', { codec: 'zlib' });
    return fail('streamTooLong', { codec: 'zlib', size: output.length });
  };
}
