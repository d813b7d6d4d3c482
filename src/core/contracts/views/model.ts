import type { Problem } from '../../base/problems';
import type { Wording } from '../../base/wording';
import type { Picture } from './picture';

/** Keys on the model's one timeline, in milliseconds and in order. An animation heeds only those inside it. */
export interface Track {
  interpolation: 'step' | 'linear' | 'hermite' | 'bezier';
  times: Float64Array;
  values: Float32Array;
  /** For the two curved kinds, laid out like `values`. */
  tangents?: { in: Float32Array; out: Float32Array };
  /** Set where the track ignores the animations and repeats with this period. */
  loop?: number;
}

/** `rest` holds wherever the track has no key. Four numbers are a quaternion. */
export interface Animated {
  rest: readonly number[];
  track?: Track;
}

export interface Motion {
  translation: Animated;
  rotation: Animated;
  scale: Animated;
}

export interface ModelAnimation {
  name: string;
  start: number;
  end: number;
}

/** It turns and scales about its pivot, which is in the model's coordinates. */
export interface Bone extends Motion {
  name: string;
  /** An earlier bone, or -1. */
  parent: number;
  pivot: readonly number[];
  /** Turns its X axis to the camera: freely, or about the vertical only. */
  billboard?: 'free' | 'upright';
}

export interface ModelTexture {
  /** The game supplies all but a file. */
  source: 'file' | 'teamColour' | 'teamGlow';
  /** Empty where nothing names the file. */
  path: string;
  repeats: readonly [across: boolean, down: boolean];
  picture?: Picture;
}

/** One pass over a mesh. */
export interface Layer {
  /** An index into the model's textures. */
  texture: Animated;
  blend: 'opaque' | 'cutout' | 'alpha' | 'add' | 'multiply';
  tint: Animated;
  /** To be multiplied together. */
  opacities: Animated[];
  textureMotion?: Motion;
  isUnlit: boolean;
  isTwoSided: boolean;
  writesDepth: boolean;
  /** The game maps it by the direction of view, which we do not. */
  isReflection?: boolean;
}

export interface Geometry {
  positions: Float32Array<ArrayBuffer>;
  normals: Float32Array<ArrayBuffer>;
  /** From the picture's top left corner. */
  uvs: Float32Array<ArrayBuffer>;
  indices: Uint16Array<ArrayBuffer>;
  /** Four of each for a vertex, with weights that add up to 1. A joint is a bone's index plus 1; 0 stays still. */
  skin?: { joints: Uint16Array<ArrayBuffer>; weights: Float32Array<ArrayBuffer> };
}

export interface ModelMesh extends Geometry {
  name: string;
  /** From the bottom up. */
  layers: Layer[];
}

/** A texture that the game chooses for each creature or item. */
export interface SkinSlot {
  id: number;
  chosen?: string;
  choices: string[];
}

export interface TeamColour {
  name: Wording;
  rgb: number;
}

/** Z is up and the front faces along X. Every index is in range and every number is finite. */
export interface Model {
  /** Such as "MDX 800". */
  format: string;
  /** Of the whole file, with the parts that are not drawn. */
  counts: { vertices: number; triangles: number; bones: number };
  /** In the order of drawing. */
  meshes: ModelMesh[];
  bones: Bone[];
  animations: ModelAnimation[];
  textures: ModelTexture[];
  teamColours: TeamColour[];
  skins: SkinSlot[];
  /** Files that drawing needs. One without a problem was not found. */
  missing: { path: string; problem?: Problem }[];
  /** Which archives to open for what was not found. */
  advice: Wording[];
  notDrawn: Wording[];
}
