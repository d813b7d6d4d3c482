import { MiB } from '../io/bytes';

/** What keeps recovery short on any archive. They are listed in docs/names.md. */
export const NAME_BUDGETS = {
  scannedBytes: 256 * MiB,
  scannedBytesPerFile: 16 * MiB,
  /** Distinct strings that are kept from the scan, in each pool. */
  pooledStrings: 500_000,
  /** For each source of guesses. */
  trials: 15_000_000,
  trialsPerEntry: 500,
  patternCandidates: 10_000_000_000,
} as const;
