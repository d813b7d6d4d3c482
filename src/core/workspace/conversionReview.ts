import type { Problem } from '../base/problems';
import type { FramePlace, Samples } from '../contracts/conversion';
import type { FileRequest } from '../contracts/locate';
import type { ConversionSettings, SoundRequest } from '../operations/convert/conversion';

export interface SizedFile extends FileRequest {
  size: number;
}

/** One file of an edit as it is and as it would be. */
export interface Conversion {
  path: string;
  /** Of the files that it is made from. */
  sourceNames: string[];
  /** What it replaces or, for a new file, what it is made from. */
  before: SizedFile;
  /** Absent where `problem` says why it cannot be made. */
  after?: SizedFile;
  problem?: Problem;
  frame?: FramePlace;
  differsInSize?: boolean;
  losses: Problem[];
  refusals: Problem[];
}

export interface ConversionReview {
  conversions: Conversion[];
  settings: ConversionSettings;
}

/** Other settings bring another review. */
export type ConversionChoice = 'convert' | 'asIs' | ConversionSettings;

/** Someone who is there to be asked during an edit. Without one, pictures are converted and sounds stored as they are. */
export interface Attendant {
  /** Rejecting ends the edit with nothing changed. */
  review(review: ConversionReview): Promise<ConversionChoice>;
  decodeSound(request: SoundRequest): Promise<Samples>;
}
