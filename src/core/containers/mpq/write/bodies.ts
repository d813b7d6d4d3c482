import type { SourceRef } from '../../../contracts/sourceRef';
import { bytesPiece, copyPiece, PiecedFile, sizeOf } from '../../shared/writing/piecedFile';
import type { Piece } from '../../../contracts/pieces';
import type { PackedContent } from '../../../contracts/packing';
import { fromHex } from '../../../base/bytes';
import { loadDigests } from '../../../base/digests';
import { CHUNK_BYTES, type ByteSource } from '../../../base/source';
import type { WriteJob } from '../../../contracts/pieces';
import { decrypt, encrypt } from '../../shared/storm/cipher';
import { sectorStart, storedLength, type SectorLayout } from '../sectorLayout';
import { Flag, PACKED_FLAGS } from '../tables';
import { wordBytes } from './extendedTables';

/** A block's stored bytes under a key, or in the plain. Their size does not depend on the key. */
export type Body = (key: number | undefined) => Piece[];

const MD5_BYTES = 16;

function offsetTable(lengths: readonly number[], key: number | undefined): Piece {
  let offset = (lengths.length + 1) * 4;
  const table = wordBytes([offset, ...lengths.map((length) => (offset += length))]);
  return bytesPiece(key === undefined ? table : encrypt(table, key - 1));
}

function mapSectors(
  run: Uint8Array,
  lengths: readonly number[],
  change: (sector: Uint8Array, index: number) => Uint8Array,
): Uint8Array {
  const output = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let at = 0;
  lengths.forEach((length, index) => {
    output.set(change(run.subarray(at, at + length), index), Math.min(at, output.length));
    at += length;
  });
  return output;
}

export function newBody({ stretches, pieces }: PackedContent, flags: number): Body {
  return (key) => {
    let sectors = 0;
    const encrypted = (startKey: number): Piece[] =>
      stretches.map(({ piece, lengths }) => {
        const firstKey = startKey + sectors;
        sectors += lengths.length;
        return {
          ...piece,
          make: async (job) =>
            mapSectors(await piece.make(job), lengths, (sector, index) => encrypt(sector, firstKey + index)),
        };
      });
    const data = key === undefined ? pieces : encrypted(key);
    if (!(flags & PACKED_FLAGS) || flags & Flag.oneUnit) return data;

    const lengths = stretches.flatMap((stretch) => stretch.lengths);
    const checksums = wordBytes(stretches.flatMap((stretch) => stretch.checksums));
    if (flags & Flag.sectorChecksums) lengths.push(checksums.length);
    return [offsetTable(lengths, key), ...data, bytesPiece(checksums)];
  };
}

/** The length of the checksum sector; undefined where the offset table has no room for one. */
export function checksumSectorLength(layout: SectorLayout): number | undefined {
  const { offsets, sectorCount } = layout;
  if (offsets?.length !== sectorCount + 2) return undefined;
  const length = storedLength(layout, sectorCount);
  return offsets[0] >= offsets.byteLength && length <= sectorCount * 4 ? length : 0;
}

/** An old block's sectors, still compressed, behind a regular offset table and under a new key. */
export function rebuiltBody(
  file: { ref: SourceRef; source: ByteSource },
  blockStart: number,
  layout: SectorLayout,
): Body {
  const { sectorCount, sectorSize, key: oldKey } = layout;
  return (key) => {
    const lengths = Array.from({ length: sectorCount }, (_, sector) => storedLength(layout, sector));
    const perPiece = Math.ceil(CHUNK_BYTES / sectorSize);
    const data: Piece[] = [];
    for (let first = 0; first < sectorCount; first += perPiece) {
      const run = lengths.slice(first, first + perPiece);
      const size = run.reduce((sum, length) => sum + length);
      const rekey = (sector: Uint8Array, index: number): Uint8Array =>
        oldKey === undefined || key === undefined
          ? sector
          : encrypt(decrypt(sector, oldKey + first + index), key + first + index);
      data.push({
        kind: 'made',
        size,
        make: async () => mapSectors(await file.source.read(sectorStart(layout, first), size), run, rekey),
      });
    }
    const patchHeader = copyPiece(file.ref, { start: blockStart, end: layout.start });
    if (!layout.offsets) return [patchHeader, ...data];

    const start = sectorStart(layout, sectorCount);
    const checksums = checksumSectorLength(layout);
    const table = offsetTable(checksums === undefined ? lengths : [...lengths, checksums], key);
    return [patchHeader, table, ...data, copyPiece(file.ref, { start, end: start + (checksums ?? 0) })];
  };
}

export function chunkDigestsSize(storedSize: number, chunkSize: number): number {
  return chunkSize === 0 ? 0 : Math.ceil(storedSize / chunkSize) * MD5_BYTES;
}

/** The MD5s that follow stored bytes in a version 4 archive, one per raw chunk. */
export function chunkDigests(pieces: readonly Piece[], chunkSize: number): Piece {
  const size = chunkDigestsSize(sizeOf(pieces), chunkSize);
  let digests: Uint8Array | undefined;
  async function make(job: WriteJob): Promise<Uint8Array> {
    const { md5 } = await loadDigests();
    const source = new PiecedFile().add(pieces).source(job);
    const output = new Uint8Array(size);
    const step = Math.ceil(CHUNK_BYTES / chunkSize) * chunkSize;
    for (let offset = 0; offset < source.size; offset += step) {
      job.signal.throwIfAborted();
      const run = await source.read(offset, step);
      for (let at = 0; at < run.length; at += chunkSize)
        output.set(fromHex(md5(run.subarray(at, at + chunkSize))), ((offset + at) / chunkSize) * MD5_BYTES);
    }
    return output;
  }
  return { kind: 'made', size, make: async (job) => (digests ??= await make(job)) };
}
