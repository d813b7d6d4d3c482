import type { Job } from '../base/job';
import type { ByteSource } from '../base/source';
import type { SourceRef } from './sourceRef';

export interface WriteJob extends Job {
  open(ref: SourceRef): Promise<ByteSource>;
}

/** A stretch of the output. Only `bytes` takes memory. */
export type Piece = { size: number } & (
  | { kind: 'copy'; ref: SourceRef; offset: number }
  | { kind: 'bytes'; bytes: Uint8Array }
  | { kind: 'zeros' }
  | { kind: 'made'; make(job: WriteJob): Promise<Uint8Array> }
);

export interface Range {
  start: number;
  end: number;
}
