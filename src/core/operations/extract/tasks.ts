// A thread's share of an extraction: it reads, decodes and, where it can, writes files of its own.
import { MiB } from '../../base/bytes';
import type { Digests } from '../../base/digests';
import { FieldWriter } from '../../base/fieldWriter';
import type { Job } from '../../base/job';
import { native } from '../../base/native';
import type { Problem } from '../../base/problems';
import { CHUNK_BYTES, lengthWithin, type EntrySource } from '../../base/source';
import { loadFastCrc32 } from '../../codecs/crc32/crc32';
import { writeLastBlock, writeStoredBlocks } from '../../codecs/zlib/blocks';
import { localHeaderBytes, writeLocalHeader } from '../../containers/zip/records';
import type { ZipPiece } from '../../containers/zip/zipWriter';
import { FileFailure, type OutputFile } from '../../contracts/extractTarget';
import type { SourceRef } from '../../contracts/sourceRef';
import { eachContent, type Outcome } from '../jobs/batches';
import { findingsOf, openShared, type ContentRange, type Findings } from '../jobs/contentTasks';

/** Larger contents are streamed by range. */
const WHOLE_READ_BYTES = 16 * MiB;
/** The tables can understate sizes, so a batch also stops taking whole contents at this total. */
const BATCH_OUTPUT_BYTES = 32 * MiB;

/** What becomes of the contents: files on the disk, a zip's entries, or their bytes one after another. */
export type Delivery = 'disk' | 'zip' | 'bytes';

export interface WantedFile extends Omit<OutputFile, 'size'> {
  content: SourceRef;
  /** What the archive records. Without one, only a zip needs the checksum. */
  crc32?: number;
}

export interface Extracted extends Findings {
  /** Its share of the batch's bytes. Absent where it is too large for a batch, and is left to be streamed. */
  length?: number;
  crc32?: number;
  /** Set where a zip's entry is deflated. */
  deflatedSize?: number;
  /** Why the disk did not take it. */
  unwritten?: Problem;
  /** The ranges in which it can be streamed. Absent where it can only be read from front to back. */
  step?: number;
}

/** Fresh memory costs about as much as decoding into it. Tasks can overlap, so each takes a buffer of its own. */
const spareBuffers: WeakRef<FieldWriter>[] = [];

async function withScratch<Result>(use: (scratch: FieldWriter) => Promise<Result>): Promise<Result> {
  const scratch = spareBuffers.pop()?.deref() ?? new FieldWriter(new Uint8Array());
  try {
    return await use(scratch);
  } finally {
    spareBuffers.push(new WeakRef(scratch));
  }
}

/** The result lies at the end of `room` where it had to be decoded, and is valid until that is used again. */
async function plainOf(
  content: EntrySource,
  offset: number,
  length: number,
  room: FieldWriter,
  blocks?: FieldWriter,
): Promise<Uint8Array> {
  if (!content.decodeInto) return content.read(offset, length);
  const plain = room.reserve(length).buffer.subarray(room.length, room.length + length);
  await content.decodeInto(plain, offset, blocks);
  return plain;
}

/** The entry is deflated where the archive's own packing makes it smaller. Nothing is compressed anew. */
async function writeZipEntry(
  out: FieldWriter,
  { path, modified }: WantedFile,
  content: EntrySource,
  scratch: FieldWriter,
  crc32Of: Digests['crc32'],
): Promise<Pick<Extracted, 'crc32' | 'deflatedSize'>> {
  const [{ size, deflated }, headerAt] = [content, out.length];
  const start = (out.length = headerAt + localHeaderBytes(path));
  const plain = await plainOf(content, 0, size, scratch, out.reserve(0));
  if (out.length > start) writeLastBlock(out);
  else if (deflated) out.reserve(deflated.size).bytes(await deflated.read(0, deflated.size));
  const deflatedSize = out.length > start && out.length - start < size ? out.length - start : undefined;
  const crc32 = crc32Of(plain);
  out.length = headerAt;
  writeLocalHeader(out, { path, size, crc32, deflatedSize, modified: modified! });
  if (deflatedSize) out.length += deflatedSize;
  else out.reserve(size).bytes(plain);
  return { crc32, deflatedSize };
}

export async function extractBatch(
  { files, delivery, expectedBytes }: { files: WantedFile[]; delivery: Delivery; expectedBytes: number },
  { signal }: Pick<Job, 'signal'>,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; outcomes: Outcome<Extracted>[] }> {
  const out = new FieldWriter(new Uint8Array(expectedBytes > WHOLE_READ_BYTES ? 0 : expectedBytes));
  const crc32Of = await loadFastCrc32();
  let taken = 0;

  async function deliver(
    file: WantedFile,
    content: EntrySource,
    scratch: FieldWriter,
  ): Promise<Partial<Extracted>> {
    if (delivery === 'zip') return writeZipEntry(out, file, content, scratch, crc32Of);
    const plain = await plainOf(content, 0, content.size, delivery === 'disk' ? scratch : out);
    const crc32 = file.crc32 === undefined ? undefined : crc32Of(plain);
    if (delivery === 'disk') {
      try {
        await native.writeFile!(file.path, plain, file.modified);
      } catch (error) {
        if (error instanceof FileFailure) return { unwritten: error.problem };
        throw error;
      }
    } else if (content.decodeInto) out.length += plain.length;
    else out.reserve(plain.length).bytes(plain);
    return { crc32 };
  }

  const contents = files.map(({ content }) => content);
  const outcomes = await withScratch((scratch) =>
    eachContent(contents, signal, async (content, index): Promise<Extracted> => {
      if (content.size > WHOLE_READ_BYTES || taken + content.size > BATCH_OUTPUT_BYTES) {
        const step = content.sequential ? undefined : Math.max(CHUNK_BYTES, content.unitSize ?? 0);
        return { ...findingsOf(content), step };
      }
      const start = out.length;
      try {
        const delivered = await deliver(files[index], content, scratch);
        taken += content.size;
        return Object.assign(findingsOf(content), delivered, { length: out.length - start });
      } catch (error) {
        out.length = start;
        throw error;
      }
    }),
  );
  return { bytes: out.buffer.subarray(0, out.length), outcomes };
}

export interface PieceRequest {
  offset: number;
  length: number;
  /** The pieces then make up one deflate stream. */
  asBlocks: boolean;
  needsCrc32: boolean;
}

/** `crc32` is 0 where it was not asked for. */
export type Piece = ZipPiece & Partial<Findings>;

/** A range of a large content, from the start of one of its units. */
export async function pieceOf(content: EntrySource, request: PieceRequest): Promise<Piece> {
  const { offset, asBlocks, needsCrc32 } = request;
  const length = lengthWithin(content.size, offset, request.length);
  const out = new FieldWriter(new Uint8Array(asBlocks ? 0 : length));
  return withScratch(async (scratch) => {
    const plain = await plainOf(
      content,
      offset,
      length,
      asBlocks ? scratch : out,
      asBlocks ? out : undefined,
    );
    if (asBlocks) {
      if (out.length === 0) writeStoredBlocks(out, plain);
      if (offset + length === content.size) writeLastBlock(out);
    } else if (content.decodeInto) out.length = length;
    else out.bytes(plain);
    const crc32 = needsCrc32 ? (await loadFastCrc32())(plain) : 0;
    return { ...findingsOf(content), bytes: out.buffer.subarray(0, out.length), plainLength: length, crc32 };
  });
}

export const extractRange = async (request: ContentRange & PieceRequest): Promise<Piece> =>
  pieceOf(await openShared(request), request);
