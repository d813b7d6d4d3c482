import type { Problem } from '../base/problems';
import type { Encoding } from '../base/text';

/** What a text's place can hold. Plain data, so that a translation is checked as it is typed. */
export interface TextRule {
  /** Patterns without the `g` flag, each with why a text may not match it. */
  forbidden?: (readonly [RegExp, Problem])[];
  /** Counted in UTF-8. */
  maxBytes?: number;
  /** Counted in UTF-16 units. */
  maxLength?: number;
  /** The game hands it to printf, so it must keep the order of its placeholders. */
  isFormat?: boolean;
  /** Matches the characters that are stored with an escape, and so count twice. It has the `g` flag. */
  escaped?: RegExp;
  /** Only this encoding's characters can be stored. */
  encoding?: Encoding;
  /** A text of more bytes than this is stored elsewhere, under that place's rule. */
  overflow?: { bytes: number; rule: TextRule };
  /** What can be stored, but with a risk. */
  caution?: Pick<TextRule, 'maxBytes' | 'maxLength' | 'encoding'> & { problem: Problem };
}

/** A text that a player sees. */
export interface PlayerText {
  /** Unique in its file, without "#", and the same after any text of the file was changed. */
  key: string;
  /** Its place in the file, in the file's own terms: an object and a field, a key, a line. */
  where: string;
  /** With "\n" for a line end, and any other control character written as the file's table shows it. */
  text: string;
  /** For a text of a table: its row's key and its column. */
  cell?: string;
  /** It may be logic, such as a name that a script compares. */
  unsure?: boolean;
  /** Why it cannot be changed. */
  readOnly?: Problem;
  /** In place of the file's. */
  rule?: TextRule;
}

/** A place that only refers to a text of another file. */
export interface TextReference extends Pick<PlayerText, 'key' | 'where' | 'unsure'> {
  target: { path: string; key: string };
}

export interface FileTexts {
  texts: PlayerText[];
  references?: TextReference[];
  rule?: TextRule;
  /** The keys count places, so they move when another kind of edit adds or removes one. */
  hasCountingKeys?: boolean;
  /** Words that this file's logic compares, so that translating them elsewhere may break it. */
  compared?: string[];
  /** Why these are not all of its texts. */
  problem?: Problem;
}

export interface TextsEdit {
  texts: Pick<PlayerText, 'key' | 'text'>[];
}

/** How a game writes colours and values into its texts. */
export interface Markup {
  /** Matches every code that a translation should keep. It has the `g` flag. */
  codes: RegExp;
  /** By code: a CSS colour, or "" for back to the usual one. A code that spells its colour has the group `rgb`. */
  colors: Record<string, string>;
  /** Matches the code for a line end, which a translation may move or drop. It has the `g` flag. */
  lineBreak?: RegExp;
}

/** Where a game keeps the texts that a player sees. */
export interface GameTexts {
  /** By path, or by a pattern for paths with "/". A path is found even where the archive lists no names. */
  files: (string | RegExp)[];
  markup: Markup;
}
