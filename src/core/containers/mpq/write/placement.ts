import { bytesPiece, copyPiece, PiecedFile, sizeOf } from '../../shared/writing/piecedFile';
import type { Piece, Range } from '../../../contracts/pieces';
import type { ContentDigest } from '../../../contracts/packing';
import type { PlannedFile } from '../../../contracts/writer';
import type { MpqArchive } from '../archive';
import { adjustKey } from '../../shared/storm/nameHash';
import { Flag, type Block } from '../tables';
import { chunkDigests, chunkDigestsSize, type Body } from './bodies';

/** A block of the output. With neither `verbatim` nor `body`, it stays where it is. */
export interface OutputBlock {
  files: PlannedFile[];
  record: Block;
  /** Where it keeps an old block's content. */
  oldIndex?: number;
  /** Its data in the opened file, where that is kept byte for byte. */
  extent?: Range;
  verbatim?: Piece;
  body?: Body;
  /** Before any adjustment. */
  baseKey?: number;
  digest?: ContentDigest;
  /** Its record points past the end of the opened file. */
  isOutside?: boolean;
  /** It cannot move, and the header lies in what may be its data. */
  isOverwritten?: boolean;
}

/** Bytes that are written over a range of the opened file. */
export interface Overwrite {
  start: number;
  bytes: Uint8Array;
}

export interface Ground {
  /** Where the header will lie. */
  headerAt: number;
  /** The file is kept at least up to here. */
  reservedEnd: number;
  overwrites: Overwrite[];
  /** Put blocks into the gaps between those that stay, and not only behind them. */
  fillsGaps: boolean;
}

function fixedRanges(blocks: readonly OutputBlock[], { reservedEnd, fillsGaps }: Ground): Range[] {
  const staying = blocks.flatMap(({ extent, verbatim }) => (extent && !verbatim ? extent : []));
  const merged = [{ start: 0, end: reservedEnd }];
  for (const { start, end } of staying.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)!;
    if (fillsGaps && start > last.end) merged.push({ start, end });
    else last.end = Math.max(last.end, end);
  }
  return merged;
}

/** Lays out everything before the tables, and puts each block's place into its record. */
export function placeBlocks(archive: MpqArchive, blocks: readonly OutputBlock[], ground: Ground): PiecedFile {
  const { rawChunkSize } = archive.header;
  const output = new PiecedFile(archive.ref);
  const copyTo = (end: number): PiecedFile =>
    output.add([copyPiece(archive.ref, { start: output.size, end: Math.max(end, output.size) })]);
  const [first, ...later] = fixedRanges(blocks, ground);
  for (const { start, bytes } of ground.overwrites.toSorted((a, b) => a.start - b.start)) {
    copyTo(start).add([bytesPiece(bytes.subarray(output.size - start))]);
  }
  copyTo(first.end);

  let passed = 0;
  const passFixed = (): void => {
    output.padTo(later[passed].start);
    copyTo(later[passed++].end);
  };
  for (const { record, verbatim, body, baseKey } of blocks) {
    if (!verbatim && !body) continue;
    const plain = verbatim ? [verbatim] : body!(undefined);
    const size = sizeOf(plain);
    const room = verbatim ? size : size + chunkDigestsSize(size, rawChunkSize);
    while (passed < later.length && output.size + room > later[passed].start) passFixed();
    record.offset = output.size - ground.headerAt;
    if (!body) {
      output.add(plain);
      continue;
    }
    const adjusts = baseKey !== undefined && record.flags & Flag.adjustedKey;
    const pieces =
      baseKey === undefined
        ? plain
        : body(adjusts ? adjustKey(baseKey, record.offset, record.size) : baseKey);
    record.storedSize = size;
    output.add(pieces).add([chunkDigests(pieces, rawChunkSize)]);
  }
  while (passed < later.length) passFixed();
  return output;
}
