import type { Encoding } from '../../base/text';
import type { TextsEdit } from '../playerTexts';
import type { Card, CardEdit } from './card';
import type { Model } from './model';
import type { DecodedPicture, Palette } from './picture';
import type { PlayableSound } from './sound';
import type { Sprite } from './sprite';
import type { Table, TableEdit, TableReading } from './table';
import type { DecodedText, TextEdit } from './text';

/** What a file can be decoded to. The page has one viewer for each. */
export interface Views {
  picture: DecodedPicture;
  sprite: Sprite;
  palette: Palette;
  sound: PlayableSound;
  text: DecodedText;
  table: Table;
  model: Model;
  card: Card;
}

export type ViewKind = keyof Views;

/** What can be done to a file's content, as plain data. */
export interface FileEdits {
  text: TextEdit;
  table: TableEdit;
  card: CardEdit;
  texts: TextsEdit;
}

export type FileEdit = { [Kind in keyof FileEdits]: { kind: Kind } & FileEdits[Kind] }[keyof FileEdits];

/** The user's choices of how to read a file. A file type heeds those that concern it. */
export interface ViewOptions extends TableReading {
  encoding?: Encoding;
  mipLevel?: number;
  /** By a model's skin slot, the path of the picture that it wears. */
  skins?: Record<number, string>;
  /** For sprites that do not store theirs. */
  spriteWidth?: number;
  /** By the scope of a sprite's `Coloring`: the source to take instead. */
  palettes?: Record<string, string>;
  /** Draws a picture's `overlay` on it. */
  hasOverlay?: boolean;
  /** Takes a picture's alpha as it is stored, even where its header declares none. Models are drawn so. */
  hasHiddenAlpha?: boolean;
}
