/** instance.ts lists these in the same order. */
export enum Status {
  Ok,
  Damaged,
  Cut,
  TooLong,
  Checksum,
}

/** Why a decoder's inner loop stopped. */
export enum Progress {
  Paused,
  Ended,
  Damaged,
}
