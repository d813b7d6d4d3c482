import type { Problem } from './problems';

export interface Progress {
  done: number;
  total: number;
  unit: 'bytes' | 'items';
  /** For jobs with several steps, each of which counts from zero. */
  phase?: 'packing' | 'checking' | 'writing';
}

export interface Job {
  signal: AbortSignal;
  report(progress: Progress): void;
}

/** A problem with one file, in a job that went on with the others. */
export interface FileProblem {
  path: string;
  problem: Problem;
}

/** Awaiting `write` is the back-pressure. The sink may keep or transfer what it is given. */
export type Sink = (bytes: Uint8Array<ArrayBuffer>) => Promise<void>;

/** A job that hands over its results as they come. Awaiting `emit` is the back-pressure. */
export interface ReportingJob<Event> extends Job {
  emit(event: Event): Promise<unknown>;
}
