import type { Piece } from './pieces';
import type { SourceRef } from './sourceRef';

/** How content is compressed. The result does not depend on where it will lie or on its key. */
export interface Packing {
  /** `implode` is PKWARE without mask bytes; `deflate` is one raw stream instead of sectors. */
  codec: 'stored' | 'zlib' | 'pkware' | 'implode' | 'deflate';
  sectorSize?: number;
  checksums?: boolean;
  /** Takes its time, for a smaller result. */
  isThorough?: boolean;
}

export interface Sectors {
  lengths: number[];
  /** Adler-32 from 0: of each stored sector, or of a deflate stream's input. */
  checksums: number[];
}

export interface ContentDigest {
  size: number;
  crc32: number;
  md5?: string;
}

export interface PackRequest {
  path: string;
  content: SourceRef;
  size: number;
  packing: Packing;
}

/** A run of whole sectors, not yet encrypted. */
export interface Stretch extends Sectors {
  plainSize: number;
  piece: Extract<Piece, { kind: 'made' }>;
}

export interface PackedContent extends ContentDigest {
  stretches: Stretch[];
  /** The stretches one after another. */
  pieces: Piece[];
}

/** Compresses a writer's new content. */
export interface Packer {
  /** In the order of the requests. */
  pack(requests: readonly PackRequest[], md5?: boolean): Promise<PackedContent[]>;
}
