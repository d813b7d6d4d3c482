/** `x` and `y` are the top left corner, relative to the point where the game places the sprite. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Frame extends Box {
  /** Palette indexes, in rows from the top. */
  indexes: Uint8Array;
  /** 1 where a pixel is drawn. Index 0 is a real colour in some formats. */
  opaque: Uint8Array;
}

export interface SpriteFrames {
  format: string;
  directions: Frame[][];
  /** The format does not store widths, so they were inferred and the user may know better. */
  lacksWidth: boolean;
}

export interface Sprite extends SpriteFrames {
  /** The box around every frame. */
  bounds: Box;
}
