import type { Wording } from '../../base/wording';
import type { Picture } from './picture';

export type CardInput =
  | { kind: 'text'; maxLength?: number; hasLines?: boolean }
  /** Whole, where it has limits. */
  | { kind: 'number'; min?: number; max?: number }
  /** "0" is off, anything else on. */
  | { kind: 'flag' };

export interface CardField {
  /** Names the field in an edit. */
  key: string;
  label: Wording;
  /** Fills in the label's placeholders, as in "Player {{slot}}". */
  labelValues?: Record<string, string | number>;
  value: string;
  /** Absent where it cannot be changed. */
  input?: CardInput;
}

/** Words of ours, whose placeholders may hold more of them. A `Problem` is one. */
export interface Phrase {
  wording: Wording;
  values: Record<string, CardText | number>;
}

/** A text as its game colours it. A colour is "#rrggbb". */
export interface ColoredText {
  runs: { text: string; color?: string }[];
}

/** A string is a text from the file. */
export type CardText = string | ColoredText | Phrase;

export type CardValue =
  | CardText
  | number
  /** Milliseconds since 1970. */
  | { moment: number }
  | { seconds: number }
  | { width: number; height: number };

/** `key` names it in `info`, whose users rely on it. */
export interface CardLabel {
  key: string;
  label: Wording;
}

/** Things of one kind on a map's picture. Places and sizes are shares of the picture, from its top left. */
export interface MarkLayer {
  label: Wording;
  color: string;
  /** A mark with a size is an area. Of the others, a named one is a badge that shows its name. */
  marks: { x: number; y: number; width?: number; height?: number; name?: string }[];
}

export interface CardNode {
  text: CardText;
  /** The game passes over it. */
  isOff?: boolean;
  children?: CardNode[];
  script?: string;
}

export type CardSection = { title?: Wording } & (
  | { fields: CardField[] }
  | { facts: (CardLabel & { value: CardValue })[] }
  | { picture: Picture; layers?: MarkLayer[]; caption?: Phrase }
  | { key: string; text: CardText }
  | { key: string; columns: CardLabel[]; rows: Record<string, CardValue | undefined>[] }
  | { key: string; tree: CardNode[] }
);

/** One record, or what an archive as a whole is. */
export interface Card {
  format?: string;
  title?: CardText;
  sections: CardSection[];
  /** What the user should know, such as why a part is missing. */
  notes?: Phrase[];
}

export const phrase = (wording: Wording, values: Phrase['values'] = {}): Phrase => ({ wording, values });

/** Without its colours. `word` fills in one wording, in the language of whoever asks. */
export function cardText(
  text: CardText,
  word: (wording: Wording, values: Record<string, string | number>) => string,
): string {
  if (typeof text === 'string') return text;
  if ('runs' in text) return text.runs.map((run) => run.text).join('');
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(text.values))
    values[name] = typeof value === 'number' ? value : cardText(value, word);
  return word(text.wording, values);
}

/** As a game's clock shows it: "9:05", or "1:09:05". */
export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export interface CardEdit {
  /** By key, as typed. */
  values: Record<string, string>;
}
