import type { Problem } from '../../base/problems';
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

/** A text from the file, or words of ours. */
export type CardText = string | Problem;

export type CardSection = { title?: Wording } & (
  | { fields: CardField[] }
  | { text: string }
  | { picture: Picture }
  /** Each item is a name, then what is said of it. */
  | { items: CardText[][] }
);

/** One record, or what an archive as a whole is. */
export interface Card {
  format?: string;
  title?: string;
  sections: CardSection[];
  /** What the user should know, such as why a part is missing. */
  notes?: Problem[];
}

export interface CardEdit {
  /** By key, as typed. */
  values: Record<string, string>;
}
