import { Z_FINISH, Z_STREAM_END, ZStream, zlibDeflate, zlibDeflateInit, zlibDeflateReset } from 'pako';

const LEVEL = 6;

// Setting a stream up costs more than packing a sector, so one is reset for each.
const stream = new ZStream();
zlibDeflateInit(stream, LEVEL);

const NOTHING = new Uint8Array(0);

export function deflate(input: Uint8Array): Uint8Array {
  // Data that does not shrink is stored, at five bytes a block.
  const output = new Uint8Array(input.length + Math.ceil(input.length / 1024) + 64);
  zlibDeflateReset(stream);
  stream.input = input;
  stream.next_in = 0;
  stream.avail_in = input.length;
  stream.output = output;
  stream.next_out = 0;
  stream.avail_out = output.length;
  const status = zlibDeflate(stream, Z_FINISH);
  // The stream outlives the call, and must not keep a large file alive.
  stream.input = stream.output = NOTHING;
  if (status !== Z_STREAM_END) throw new Error(`deflate ended with status ${status}`);
  return output.slice(0, stream.next_out);
}
