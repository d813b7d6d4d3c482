import { KiB } from '../../base/bytes';
import { joinCrc32, loadDigests } from '../../base/digests';
import { FieldWriter } from '../../base/fieldWriter';
import type { Sink } from '../../base/job';
import { fail } from '../../base/problems';
import { CHUNK_BYTES } from '../../base/source';
import { words as baseWords } from '../../base/words';
import { writeLastBlock } from '../../codecs/zlib/blocks';
import type { OutputFile } from '../../contracts/extractTarget';
import {
  localHeaderBytes,
  writeCentralHeader,
  writeDescriptor,
  writeEnd,
  writeLocalHeader,
  type ZipEntry,
  type ZipFile,
} from './records';

/** More than any one record needs. */
const RECORD_ROOM = 8 * KiB;

/** Part of a deflate stream, with the length and the checksum of what it unpacks to. */
export interface ZipPiece {
  bytes: Uint8Array;
  plainLength: number;
  crc32: number;
}

/** Streams a Zip64 archive to a sink, in chunks of a few megabytes. It compresses nothing itself. */
export class ZipWriter {
  /** The time of files that have none. */
  readonly startedAt = Date.now();
  private readonly files: ZipFile[] = [];
  private readonly out = new FieldWriter(new Uint8Array(CHUNK_BYTES + RECORD_ROOM));
  private flushed = 0;

  constructor(private readonly sink: Sink) {}

  async add(output: OutputFile, bytes: Uint8Array): Promise<void> {
    await this.addFrom(output, (await loadDigests()).crc32(bytes), () => this.append(bytes));
  }

  /** Stores a file whose checksum is known. If `write` throws, the zip is spoilt. */
  async addFrom(
    output: OutputFile,
    crc32: number,
    write: (sink: (bytes: Uint8Array) => Promise<void>) => Promise<void>,
  ): Promise<void> {
    const file = this.begin(output, { crc32 });
    await write((bytes) => this.append(bytes));
    this.files.push(file);
  }

  /** Takes entries that another thread has laid out, each behind its local header. `bytes` is given away. */
  async addEntries(entries: readonly ZipEntry[], bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    if (entries.length === 0) return;
    if (this.out.length > 0) await this.flush();
    for (const entry of entries) {
      this.files.push({ ...entry, offset: this.flushed });
      this.flushed += localHeaderBytes(entry.path) + (entry.deflatedSize ?? entry.size);
    }
    await this.sink(bytes);
  }

  /** A file that breaks off stays out of the directory. */
  async addStream(output: OutputFile, pieces: AsyncIterable<ZipPiece>): Promise<void> {
    const file = this.begin(output, { crc32: 0, deflatedSize: 0, streamed: true });
    const start = this.position;
    let [found, crc32] = [0, 0];
    try {
      for await (const piece of pieces) {
        await this.append(piece.bytes);
        found += piece.plainLength;
        crc32 = joinCrc32(crc32, piece.crc32, piece.plainLength);
      }
      if (found !== file.size) fail(baseWords.streamSizeMismatch, { found, expected: file.size });
    } catch (error) {
      // Tools that walk the local headers need its end to reach the later files, and its checksum to fail.
      writeLastBlock(this.out);
      const deflatedSize = this.position - start;
      writeDescriptor(this.out, { ...file, size: found, deflatedSize, crc32: ~crc32 >>> 0 });
      if (this.isFull) await this.flush();
      throw error;
    }
    writeDescriptor(this.out, Object.assign(file, { crc32, deflatedSize: this.position - start }));
    this.files.push(file);
  }

  async finish(): Promise<void> {
    const directoryOffset = this.position;
    for (const file of this.files) {
      writeCentralHeader(this.out, file);
      if (this.isFull) await this.flush();
    }
    writeEnd(this.out, this.files.length, directoryOffset, this.position - directoryOffset);
    await this.flush();
  }

  private get position(): number {
    return this.flushed + this.out.length;
  }

  private get isFull(): boolean {
    return this.out.length >= CHUNK_BYTES;
  }

  private begin(
    { path, size, modified = this.startedAt }: OutputFile,
    known: Omit<ZipEntry, keyof OutputFile>,
  ): ZipFile {
    const file = { path, size, modified, offset: this.position, ...known };
    writeLocalHeader(this.out, file);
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
    const full = this.out.buffer.slice(0, this.out.length);
    this.flushed += full.length;
    this.out.length = 0;
    await this.sink(full);
  }
}
