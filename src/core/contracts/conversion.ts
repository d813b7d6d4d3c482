import type { Problem } from '../base/problems';
import type { FileContext } from './fileType';
import type { Picture } from './views/picture';

/** Both count from 0. */
export interface FramePlace {
  direction: number;
  index: number;
}

export interface SpritePicture extends Picture {
  /** The one frame that it replaces. Without it, it is the whole sheet. */
  frame?: FramePlace;
  /** If it is opaque, it stays so. */
  ownAlpha?: boolean;
}

export interface Samples {
  sampleRate: number;
  /** One for each channel, all of one length, from -1 to 1. */
  channels: Float32Array[];
}

export interface ImportContext extends FileContext {
  /** The id of one of the type's `newFormats`. Given only where there is no original. */
  newFormat?: string;
}

export interface Converted {
  bytes: Uint8Array;
  /** As the preview would call it, such as "BLP2 DXT5". */
  format: string;
  /** What the new file lacks of what was brought, or has other than the original had. */
  losses: Problem[];
}

type Importer<Source> = (
  source: Source,
  original: Uint8Array | undefined,
  context: ImportContext,
) => Converted | Promise<Converted>;

/** Each makes a file like `original`, or a new one, or fails with the reason. The type's `kind` says which is called. */
export interface Importers {
  picture?: Importer<Picture>;
  /** Gets only the pictures that differ from their exports: the sheet first, if it does, then frames. */
  sprite?: Importer<SpritePicture[]>;
  /** Of a picture that its game has room for. The user can have a larger one scaled. */
  longestSide?: number;
  sound?: Importer<Samples>;
  /** The rate at which `sound` wants its samples. */
  sampleRateOf?(original: Uint8Array): number;
}

/** A kind of file that can be made without an original. */
export interface NewFileFormat {
  /** Unique among all types, such as "blp2-dxt". */
  id: string;
  title: string;
}
