import type { SourceRef } from '../../../contracts/sourceRef';
import { MiB } from '../../../base/bytes';
import { bufferedSource, lengthWithin, type ByteSource } from '../../../base/source';
import { fail } from '../../../base/problems';
import type { Piece, Range, WriteJob } from '../../../contracts/pieces';
import { words as baseWords } from '../../../base/words';

export interface OutputSource extends ByteSource {
  read(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>>;
}

export const bytesPiece = (bytes: Uint8Array): Piece => ({ kind: 'bytes', bytes, size: bytes.length });

export function copyPiece(ref: SourceRef, { start, end }: Range): Piece {
  return { kind: 'copy', ref, offset: start, size: end - start };
}

export const sizeOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, piece) => sum + piece.size, 0);

/** A file described as pieces, which can be read like any other before a byte of it is written. */
export class PiecedFile {
  readonly pieces: Piece[] = [];
  readonly starts: number[] = [];
  size = 0;

  /** `origin` is the opened archive, which most copies come from. */
  constructor(private readonly origin?: SourceRef) {}

  add(pieces: readonly Piece[]): this {
    for (const piece of pieces) {
      if (piece.size === 0) continue;
      const last = this.pieces.at(-1);
      if (
        last?.kind === 'copy' &&
        piece.kind === 'copy' &&
        last.ref === piece.ref &&
        last.offset + last.size === piece.offset
      ) {
        this.pieces[this.pieces.length - 1] = { ...last, size: last.size + piece.size };
      } else {
        this.pieces.push(piece);
        this.starts.push(this.size);
      }
      this.size += piece.size;
    }
    return this;
  }

  padTo(position: number): this {
    return this.add([{ kind: 'zeros', size: position - this.size }]);
  }

  /** Whether the output at `position` is this very range of the opened archive. */
  holdsCopy(position: number, { start, end }: Range): boolean {
    if (end <= start) return true;
    const index = this.indexAt(position);
    const [piece, into] = [this.pieces[index], position - this.starts[index]];
    return (
      piece.kind === 'copy' &&
      piece.ref === this.origin &&
      piece.offset + into === start &&
      into + end - start <= piece.size
    );
  }

  /** Every read returns a buffer of its own. */
  source(job: WriteJob): OutputSource {
    const readPiece = pieceReader(this.origin, job);
    return {
      size: this.size,
      read: async (offset: number, wanted: number) => {
        const output = new Uint8Array(lengthWithin(this.size, offset, wanted));
        for (let index = this.indexAt(offset), at = 0; at < output.length; index++) {
          const [piece, into] = [this.pieces[index], offset + at - this.starts[index]];
          const length = Math.min(piece.size - into, output.length - at);
          if (piece.kind !== 'zeros') output.set(await readPiece(piece, into, length), at);
          at += length;
        }
        return output;
      },
    };
  }

  private indexAt(position: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.starts[middle] <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

type PieceReader = (
  piece: Exclude<Piece, { kind: 'zeros' }>,
  into: number,
  length: number,
) => Promise<Uint8Array>;

/** Holds on to the archive and to the latest other piece, which the next read usually goes on with. */
function pieceReader(origin: SourceRef | undefined, job: WriteJob): PieceReader {
  let archive: Promise<ByteSource> | undefined;
  let copied: { piece: Piece; source: Promise<ByteSource> } | undefined;
  let made: { piece: Piece; bytes: Promise<Uint8Array> } | undefined;

  return async (piece, into, length) => {
    let bytes: Uint8Array;
    if (piece.kind === 'bytes') return piece.bytes.subarray(into, into + length);
    if (piece.kind === 'made') {
      if (made?.piece !== piece) made = { piece, bytes: piece.make(job) };
      bytes = (await made.bytes).subarray(into, into + length);
    } else if (piece.ref === origin) {
      archive ??= job.open(origin).then((source) => bufferedSource(source, MiB));
      bytes = await (await archive).read(piece.offset + into, length);
    } else {
      if (copied?.piece !== piece) copied = { piece, source: job.open(piece.ref) };
      bytes = await (await copied.source).read(piece.offset + into, length);
    }
    return bytes.length === length ? bytes : fail(baseWords.sourceChanged);
  };
}
