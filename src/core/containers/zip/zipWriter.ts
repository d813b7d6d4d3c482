import { KiB } from '../../base/bytes';
import { runningCrc32 } from '../../base/digests';
import { FieldWriter } from '../../base/fieldWriter';
import { CHUNK_BYTES } from '../../base/source';
import { utf8Length } from '../../base/text';
import type { ExtractTarget, OutputFile } from '../../contracts/extractTarget';
import type { Sink } from '../../base/job';
import { fail } from '../../base/problems';
import {
  BLOCK_BYTES,
  LOCAL_HEADER_BYTES,
  writeBlockHeader,
  writeCentralHeader,
  writeDescriptor,
  writeEnd,
  writeLocalHeader,
  type ZipFile,
} from './records';
import { words as baseWords } from '../../base/words';

/** More than any one record needs. */
const RECORD_ROOM = 8 * KiB;

/** Streams an uncompressed Zip64 archive to a sink, in chunks of a few megabytes. */
export class ZipWriter implements ExtractTarget {
  private readonly files: ZipFile[] = [];
  private readonly startedAt = Date.now();
  private out = new FieldWriter(new Uint8Array(CHUNK_BYTES + RECORD_ROOM));
  private flushed = 0;

  constructor(private readonly sink: Sink) {}

  readonly batches: ExtractTarget['batches'] = {
    gapBefore: (path) => LOCAL_HEADER_BYTES + utf8Length(path),
    add: async (outputs, bytes) => {
      if (this.out.length > 0) await this.flush();
      const headers = new FieldWriter(bytes);
      for (const output of outputs) {
        this.files.push(this.begin(output, output.crc32, false, headers));
        headers.length += output.size;
      }
      this.flushed += bytes.length;
      await this.sink(bytes);
    },
  };

  async add(output: OutputFile, bytes: Uint8Array, crc32: number): Promise<void> {
    const file = this.begin(output, crc32, false);
    await this.append(bytes);
    this.files.push(file);
  }

  /** A file that breaks off stays out of the directory. */
  async addStream(output: OutputFile, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const file = this.begin(output, 0, true);
    const crc32 = await runningCrc32();
    if (this.isFull) await this.flush();
    let [found, room] = [0, 0];
    try {
      for await (const chunk of chunks) {
        if (found + chunk.length > file.size)
          fail(baseWords.streamSizeMismatch, { found: found + chunk.length, expected: file.size });
        crc32.update(chunk);
        for (let at = 0; at < chunk.length;) {
          if (room === 0) writeBlockHeader(this.out, (room = Math.min(BLOCK_BYTES, file.size - found)));
          const piece = chunk.subarray(at, at + room);
          await this.append(piece);
          [at, found, room] = [at + piece.length, found + piece.length, room - piece.length];
        }
      }
      if (found !== file.size) fail(baseWords.streamSizeMismatch, { found, expected: file.size });
    } catch (error) {
      // Tools that walk the local headers need its end to reach the later files, and its checksum to fail.
      const padding = new Uint8Array(room);
      crc32.update(padding);
      await this.append(padding);
      writeBlockHeader(this.out, 0);
      writeDescriptor(this.out, { ...file, crc32: ~crc32.finish() >>> 0 }, found + room);
      throw error;
    }
    file.crc32 = crc32.finish();
    writeBlockHeader(this.out, 0);
    writeDescriptor(this.out, file);
    this.files.push(file);
  }

  async finish(): Promise<void> {
    const directoryOffset = this.position;
    for (const file of this.files) {
      writeCentralHeader(this.out, file);
      if (this.isFull) await this.flush();
    }
    writeEnd(this.out, this.files.length, directoryOffset, this.position - directoryOffset);
    await this.sink(this.out.buffer.subarray(0, this.out.length));
  }

  private get position(): number {
    return this.flushed + this.out.length;
  }

  private get isFull(): boolean {
    return this.out.length >= CHUNK_BYTES;
  }

  private begin(
    { path, size, modified = this.startedAt }: OutputFile,
    crc32: number,
    streamed: boolean,
    out = this.out,
  ): ZipFile {
    const file = {
      path,
      size,
      crc32,
      offset: this.flushed + out.length,
      modified,
      streamed,
    };
    writeLocalHeader(out, file);
    return file;
  }

  private async append(bytes: Uint8Array): Promise<void> {
    let at = 0;
    do {
      const room = Math.max(0, CHUNK_BYTES - this.out.length);
      this.out.bytes(bytes.subarray(at, (at += room)));
      if (this.isFull) await this.flush();
    } while (at < bytes.length);
  }

  private async flush(): Promise<void> {
    const full = this.out.buffer.subarray(0, this.out.length);
    this.flushed += full.length;
    this.out = new FieldWriter(new Uint8Array(CHUNK_BYTES + RECORD_ROOM));
    await this.sink(full);
  }
}
