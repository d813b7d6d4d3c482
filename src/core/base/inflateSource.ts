import type { ZStream } from 'pako';
import { fail } from './problems';
import { Queue } from './queue';
import { KiB, MiB } from './bytes';
import { lengthWithin, type ByteSource, type EntrySource } from './source';
import { words } from './words';

export type StreamKind = 'zlib' | 'deflate' | 'gzip';

const WINDOW_BITS: Record<StreamKind, number> = { zlib: 15, deflate: -15, gzip: 31 };

/** Most archives have no such stream. */
let pako: Promise<typeof import('pako')> | undefined;

/** Inflates a deflate stream of any length from front to back. */
export class StreamInflater {
  state: 'running' | 'ended' | 'broken' = 'running';
  consumed = 0;
  produced = 0;
  private stream?: ZStream;

  constructor(
    private readonly packed: ByteSource,
    private readonly kind: StreamKind,
  ) {}

  /** Fills `output`, unless the stream ends or breaks first. Returns the number of bytes written. */
  async fill(output: Uint8Array<ArrayBuffer>): Promise<number> {
    const { Z_BUF_ERROR, Z_NO_FLUSH, Z_OK, Z_STREAM_END, zlibInflate, zlibInflateInit2, ZStream } =
      await (pako ??= import('pako'));
    if (!this.stream) zlibInflateInit2((this.stream = new ZStream()), WINDOW_BITS[this.kind]);
    const { stream } = this;
    Object.assign(stream, { output, next_out: 0, avail_out: output.length });
    while (this.state === 'running' && stream.avail_out > 0) {
      if (stream.avail_in === 0) {
        const input = await this.packed.read(this.consumed, Math.min(MiB, 64 * KiB + this.consumed));
        Object.assign(stream, { input, next_in: 0, avail_in: input.length });
      }
      const available = stream.avail_in;
      const status = zlibInflate(stream, Z_NO_FLUSH);
      this.consumed += available - stream.avail_in;
      if (status === Z_STREAM_END) this.state = 'ended';
      else if (status !== Z_OK && (status !== Z_BUF_ERROR || available === 0)) this.state = 'broken';
    }
    this.produced += stream.next_out;
    return stream.next_out;
  }

  /** Discards output up to `position`, or as far as the stream goes. */
  async skipTo(position: number): Promise<void> {
    const scratch = new Uint8Array(Math.min(256 * KiB, position - this.produced));
    while (this.state === 'running' && this.produced < position) {
      await this.fill(scratch.subarray(0, Math.min(scratch.length, position - this.produced)));
    }
  }
}

/** A deflate stream as a source. Reading backwards starts the stream again. */
export function inflateSource(packed: ByteSource, kind: StreamKind, size: number): EntrySource {
  let inflater = new StreamInflater(packed, kind);
  const queue = new Queue();

  async function read(offset: number, length: number): Promise<Uint8Array> {
    const output = new Uint8Array(lengthWithin(size, offset, length));
    if (output.length === 0) return output;
    if (offset < inflater.produced) inflater = new StreamInflater(packed, kind);
    await inflater.skipTo(offset);
    await inflater.fill(output);
    // The stream's own checksum follows its last byte.
    if (inflater.produced === size) await inflater.skipTo(size + 1);
    if (inflater.state === 'broken') fail(words.badStream);
    if (inflater.produced !== offset + output.length) {
      fail(words.streamSizeMismatch, { found: inflater.produced, expected: size });
    }
    return output;
  }

  return {
    size,
    sequential: true,
    codecs: new Set([kind]),
    read: (offset, length) => queue.run(() => read(offset, length)),
  };
}
