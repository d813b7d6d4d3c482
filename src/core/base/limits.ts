import { GiB, MiB } from './bytes';

/** Each lies above what real archives need. They are listed in docs/limits.md. */
export const LIMITS = {
  entries: 2 ** 20,
  tableBytes: 256 * MiB,
  /** A one-unit file, a sector, a patch and a special file are each held in memory whole. */
  unitBytes: 256 * MiB,
  nameBytes: 1024,
  /** Each folder costs memory for its whole path. */
  folderDepth: 64,
  /** A listfile may have this much besides a name of full length for each entry. */
  spareListfileBytes: 16 * MiB,
  spareListfileNames: 2 ** 20,
  archiveNesting: 8,
  headerSearchBytes: 128 * MiB,
  /** Deflate cannot pass 1,032 to 1, so more than this means entries that share their data. */
  expansionRatio: 1100,
  expansionFloorBytes: GiB,
  /** The archives in a zip are packed already, so together they are far less than this many times its size. */
  unzipRatio: 100,
  unzipFloorBytes: 256 * MiB,
  /** One archive out of a zip, where it has to be held as a blob. */
  unzippedBytes: 4 * GiB,
  zipNesting: 4,
  innerZips: 4096,
} as const;
