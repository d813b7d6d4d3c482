import { memorySource } from '../../base/source';
import type { Converted, FramePlace, Samples } from '../../contracts/conversion';
import type { FileRequest } from '../../contracts/locate';
import type { Finding } from '../../contracts/rules';
import type { SourceRef } from '../../contracts/sourceRef';

export interface ConversionSource {
  name: string;
  content: SourceRef;
  frame?: FramePlace;
}

/** The user's choices. */
export interface ConversionSettings {
  /** For pictures that replace nothing: the id of a file type's `newFormats`. */
  newFormat?: string;
  /** Scales a picture to the size of the one that it replaces, or an oversized new one to fit. */
  keepSize?: boolean;
  /** An opaque picture stays so, and does not get the transparency of the one that it replaces. */
  ownAlpha?: boolean;
}

export interface ConversionRequest extends ConversionSettings {
  /** The file as it is now. One that is new has no content. */
  target: Omit<FileRequest, 'content'> & { content?: SourceRef };
  /** The archive's own content, where a pending change hides it. */
  original?: SourceRef;
  /** Several only for a sprite's frames. */
  sources: ConversionSource[];
  /** The sources come from an extraction, in which an untouched picture is no change whatever its palette was. */
  isExtraction?: boolean;
  /** The answer to `wantsSamples`. */
  samples?: Samples;
}

export interface SoundRequest {
  sound: Blob;
  sampleRate: number;
}

export type ConversionOutcome =
  /** `unchanged`: the sources are the target's export. `original`: the original's. `asIs`: there is nothing to convert. */
  | { kind: 'unchanged' | 'original' | 'asIs' }
  /** Only the page can decode and resample sounds. */
  | ({ kind: 'wantsSamples' } & SoundRequest)
  | ({
      kind: 'converted';
      frame?: FramePlace;
      differsInSize?: boolean;
      /** It replaces no picture, and is larger than its game has room for. */
      isOversized?: boolean;
      lacksAlpha?: boolean;
      findings?: Finding[];
    } & Converted);

/** The content of a file that has none yet. */
export const NOTHING: SourceRef = { kind: 'local', source: memorySource(new Uint8Array()) };
