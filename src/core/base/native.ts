import type { ByteSource } from './source';

/** A file as it was when it was first looked at. Unlike a `ByteSource`, this can be sent to another thread. */
export interface DiskFile {
  path: string;
  size: number;
  version: string;
}

/** What a host can do and the core cannot, or not as fast. Each of its threads fills this in before any work. */
export const native: {
  readDisk?(file: DiskFile): ByteSource;
  /** The file appears whole or not at all. */
  writeFile?(path: string, bytes: Uint8Array, modified?: number): Promise<void>;
  /** Packs one sector as a zlib stream. */
  deflate?(bytes: Uint8Array, level: number): Uint8Array;
  crc32?(bytes: Uint8Array): number;
} = {};
