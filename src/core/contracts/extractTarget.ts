import { ReliquaryError } from '../base/problems';

export interface OutputFile {
  path: string;
  size: number;
  /** Milliseconds since 1970. */
  modified?: number;
}

/** Thrown where one file cannot be written but the others can. Any other error of a target ends the job. */
export class FileFailure extends ReliquaryError {}

/** Where extracted files go one by one: a folder, a program or a single download. */
export interface ExtractTarget {
  /** Files for which this holds are skipped. */
  exists?(path: string): Promise<boolean>;
  /** How many files it can take at once, if more than one. */
  readonly concurrency?: number;
  add(file: OutputFile, bytes: Uint8Array): Promise<void>;
  /** If `chunks` throws, the file must not be left looking whole. */
  addStream(file: OutputFile, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  /** Called when nothing went wrong, to remove an earlier run's note if that no longer holds. */
  forgetProblems?(): void;
  /** Makes a file's folders and gives its path on the disk, so that any thread can write it with `native.writeFile`. */
  prepare?(path: string): string;
}
