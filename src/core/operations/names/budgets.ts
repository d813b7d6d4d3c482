import { MiB } from '../../base/bytes';

/** What keeps recovery short on any archive. They are listed in docs/names.md. */
export const NAME_BUDGETS = {
  scannedBytes: 256 * MiB,
  scannedBytesPerFile: 16 * MiB,
  /** Distinct strings that are kept from the scan, in each pool. */
  pooledStrings: 500_000,
  /** For each source of guesses. */
  trials: 10_000_000,
  trialsPerNameless: 50,
  /** Each round looks over the entries once, so a chain of files that unlock each other must end somewhere. */
  rounds: 64,
  patternCandidates: 10_000_000_000,
} as const;
