import { MiB } from '../../base/bytes';

/** What keeps recovery short on any archive. They are listed in docs/names.md. */
export const NAME_BUDGETS = {
  scannedBytes: 256 * MiB,
  scannedBytesPerFile: 16 * MiB,
  /** Files in a row that lead to no name, before their type is passed over, and before the scan ends. */
  fruitlessFilesOfType: 2048,
  fruitlessFiles: 16_384,
  /** Distinct strings that are kept from the scan, in each pool. */
  pooledStrings: 500_000,
  /** For each source of guesses. */
  trials: 10_000_000,
  /** More for a source that finds names, so that it can follow a long series. */
  trialsPerFind: 2000,
  trialsPerNameless: 50,
  /** Each round looks over the entries once, so a chain of files that unlock each other must end somewhere. */
  rounds: 64,
  patternCandidates: 10_000_000_000,
} as const;
