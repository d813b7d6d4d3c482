import type { Problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { FramePlace } from '../conversion';
import type { Palette, Picture } from './picture';

/** `x` and `y` are the top left corner, relative to the point where the game places the sprite. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface IndexedFrame extends Box {
  /** Palette indexes, in rows from the top. */
  indexes: Uint8Array;
  /** 0 where nothing is drawn. Index 0 is a real colour in some formats. */
  alpha: Uint8Array;
}

/** One picture, as the file stores it. */
export type Frame = IndexedFrame | (Box & Picture);

export type Blend = 'over' | 'add' | 'subtract' | 'hidden';

/** A frame, as one of those that are drawn together. */
export interface SpriteLayer extends FramePlace {
  /** As the file counts its layers. A shadow has the number of what casts it. */
  number: number;
  isShadow: boolean;
  blend: Blend;
}

export interface AnimationStep {
  milliseconds: number;
  /** The lowest first, and at least one. */
  layers: SpriteLayer[];
}

/** An action as it is seen from one side. */
export interface Facing {
  name: Wording | number;
  /** The file lacks it, so the game draws the steps of its opposite, mirrored. */
  isMirrored?: boolean;
  steps: AnimationStep[];
}

export interface Action {
  number: number;
  name?: Wording;
  facings: Facing[];
}

export interface TileGrid {
  columns: number;
  rows: number;
}

export interface SpriteFrames<Of extends Frame = Frame> {
  format: string;
  /** Where there are `actions`, each layer of each of their facings counts as one. */
  directions: Of[][];
  /** The format does not store widths, so they were inferred and the user may know better. */
  lacksWidth: boolean;
  /** Where the file says how its frames are played. */
  actions?: Action[];
  /** The frames are the tiles of one or more larger pictures, across and then down. */
  tiles?: TileGrid;
}

/** The palette that indexed frames are drawn with, wherever they are shown, exported or repainted. */
export interface Coloring {
  palette: Palette;
  /** The file that it is from. Empty for the sprite's own, or for grey where it has none. */
  source: string;
  hasOwn: boolean;
  /** The key in the `palettes` option that chooses another. */
  scope: string;
  /** Why it is grey, or not the one that was chosen. */
  warning?: Problem;
}

export interface Sprite extends SpriteFrames {
  /** The box around every frame. */
  bounds: Box;
  coloring?: Coloring;
}
