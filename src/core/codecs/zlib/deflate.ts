import {
  Deflate,
  Z_FINISH,
  Z_STREAM_END,
  Z_SYNC_FLUSH,
  ZStream,
  zlibDeflate,
  zlibDeflateInit,
  zlibDeflateReset,
} from 'pako';

export const zlibLevel = (isThorough = false): 6 | 9 => (isThorough ? 9 : 6);

// Setting a stream up costs more than packing a sector, so one for each level is reset for each.
const streams: ZStream[] = [];
const NOTHING = new Uint8Array(0);

export function deflate(input: Uint8Array, level: number = zlibLevel()): Uint8Array {
  if (!streams[level]) zlibDeflateInit((streams[level] = new ZStream()), level);
  const stream = streams[level];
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

/** A stretch that is not the last ends on a byte boundary, so that stretches join into one raw stream. */
export function deflateStretch(plain: Uint8Array, isLast: boolean, isThorough?: boolean): Uint8Array[] {
  const output: Uint8Array[] = [];
  const deflater = new Deflate({ raw: true, level: zlibLevel(isThorough) });
  deflater.onData = (chunk) => void output.push(chunk.slice());
  deflater.push(plain, isLast ? Z_FINISH : Z_SYNC_FLUSH);
  return output;
}
