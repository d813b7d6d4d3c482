import { FieldWriter } from './fieldWriter';
import { fail, type Problem } from './problems';
import { words } from './words';

/** Bytes that can be read by range: a file, a URL or an entry inside an archive. */
export interface ByteSource {
  readonly size: number;
  /** Comes back shorter only at the end. The result may be shared, so copy it before changing it. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

/** The decoded content of an entry, with what reading it has revealed so far. */
export interface EntrySource extends ByteSource {
  /** How much has to be decoded to read a single byte, where that is more. */
  readonly unitSize?: number;
  readonly codecs?: ReadonlySet<string>;
  readonly storedSize?: number;
  /** What was tolerated because the games tolerate it. */
  readonly warning?: Problem;
  /** An MD5 that the data carries of itself. */
  readonly md5?: string;
  /** Reading is cheap only from front to back. */
  readonly sequential?: boolean;
  /** All of it as one sound, raw deflate stream, where it is stored so. */
  readonly deflated?: ByteSource;
  /**
   * Fills `target` with whole units from `offset` on, which spares a buffer. The same bytes are
   * appended to `blocks` as deflate blocks, made from the stored data where its codec allows.
   */
  decodeInto?(target: Uint8Array, offset: number, blocks?: FieldWriter): Promise<void>;
}

export function lengthWithin(size: number, offset: number, length: number): number {
  return Math.max(0, Math.min(length, size - offset));
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
}

export function blobSource(blob: Blob): ByteSource {
  return {
    size: blob.size,
    async read(offset, length) {
      // Browsers refuse to read a File whose size or time on disk has changed.
      const slice = blob.slice(offset, offset + length);
      const buffer = await slice.arrayBuffer().catch(() => fail(words.sourceChanged));
      if (buffer.byteLength !== slice.size) fail(words.sourceChanged);
      return new Uint8Array(buffer);
    },
  };
}

export function sliceSource(source: ByteSource, start: number, size: number): ByteSource {
  if (size > 0 && start + size > source.size) fail(words.entryOutside);
  return { size, read: (offset, length) => source.read(start + offset, lengthWithin(size, offset, length)) };
}

/** Reads ahead, up to `end`, because a read of a File costs about the same whatever its size. */
export function bufferedSource(source: ByteSource, readAhead: number, end = source.size): ByteSource {
  let start = 0;
  let buffer: Uint8Array = new Uint8Array();
  return {
    size: source.size,
    async read(offset, wanted) {
      const length = lengthWithin(source.size, offset, wanted);
      if (length === 0) return new Uint8Array();
      if (offset < start || offset + length > start + buffer.length) {
        buffer = await source.read(offset, Math.max(length, Math.min(readAhead, end - offset)));
        start = offset;
      }
      return buffer.subarray(offset - start, offset - start + length);
    },
  };
}

export const CHUNK_BYTES = 4 * 2 ** 20;

export async function* chunksOf(source: ByteSource, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < source.size; offset += CHUNK_BYTES) {
    signal?.throwIfAborted();
    yield await source.read(offset, CHUNK_BYTES);
  }
}
