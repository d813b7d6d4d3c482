import type { SourceRef } from '../../contracts/sourceRef';
import { MiB } from '../../base/bytes';
import { CHUNK_BYTES } from '../../base/source';
import type { Job, Sink } from '../../base/job';
import type { PiecedFile } from '../../containers/shared/writing/piecedFile';
import type { Piece, WriteJob } from '../../contracts/pieces';
import { openSource } from '../../containers/openSource';

/** Browsers keep a Blob's own bytes in memory, at least in a private window. */
const MAX_BLOB_BYTES = 64 * MiB;
const MAX_BLOB_SLICES = 4096;

export const writeJob = (job: Job): WriteJob => ({ ...job, open: openSource });

function sliceOf(ref: SourceRef, offset: number, size: number): Blob | undefined {
  if (ref.kind === 'blob') return ref.blob.slice(offset, offset + size);
  const isPlain = ref.kind === 'entry' && ref.recipe.kind === 'plain';
  return isPlain ? sliceOf(ref.parent, ref.recipe.offset + offset, size) : undefined;
}

/** The output as slices of the opened files plus the bytes between them, unless those are too many. */
export async function blobOf(output: PiecedFile, job: Job): Promise<Blob | undefined> {
  const slices: { start: number; blob: Blob }[] = [];
  const slice = (piece: Piece): Blob | undefined =>
    piece.kind === 'copy' && slices.length < MAX_BLOB_SLICES
      ? sliceOf(piece.ref, piece.offset, piece.size)
      : undefined;
  output.pieces.forEach((piece, index) => {
    const blob = slice(piece);
    if (blob) slices.push({ start: output.starts[index], blob });
  });
  if (slices.reduce((own, { blob }) => own - blob.size, output.size) > MAX_BLOB_BYTES) return undefined;

  const source = output.source(writeJob(job));
  const parts: BlobPart[] = [];
  let at = 0;
  for (const { start, blob } of slices) {
    job.signal.throwIfAborted();
    if (start > at) parts.push(await source.read(at, start - at));
    parts.push(blob);
    at = start + blob.size;
  }
  return new Blob([...parts, await source.read(at, output.size - at)]);
}

export async function writePieces(output: PiecedFile, sink: Sink, job: Job): Promise<void> {
  const source = output.source(writeJob(job));
  let chunk = await source.read(0, CHUNK_BYTES);
  for (let done = 0; done < output.size;) {
    job.signal.throwIfAborted();
    done += chunk.length;
    [chunk] = await Promise.all([source.read(done, CHUNK_BYTES), sink(chunk)]);
    job.report({ done, total: output.size, unit: 'bytes', phase: 'writing' });
  }
}
