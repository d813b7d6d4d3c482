import { concatBytes, fromByteString } from '../../../base/bytes';
import { fail, ReliquaryError } from '../../../base/problems';
import { decodeText, isAscii } from '../../../base/text';
import type { PlayerText, TextRule, TextsEdit } from '../../../contracts/playerTexts';
import { objectionTo } from './rules';
import { words } from './words';

/** A text that lies between two offsets of a UTF-8 file. */
export interface TextSpan extends PlayerText {
  start: number;
  end: number;
}

const utf8 = new TextEncoder();

export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Files are scanned with one character a byte, so that offsets are exact and bytes that are not UTF-8 survive. */
export function fromUtf8(byteString: string): string {
  return isAscii(byteString) ? byteString : decodeText(fromByteString(byteString), 'utf-8');
}

/** Numbers the keys that repeat. */
export function withUniqueKeys<Text extends { key: string }>(texts: Text[]): Text[] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const key = text.key.replace(/[#~]/g, '_');
    counts.set(key, (counts.get(key) ?? 0) + 1);
    text.key = counts.get(key) === 1 ? key : `${key}~${counts.get(key)}`;
  }
  return texts;
}

export const withoutOffsets = ({ key, where, text, unsure, readOnly, rule }: PlayerText): PlayerText => ({
  key,
  where,
  text,
  unsure,
  readOnly,
  rule,
});

/** Pairs each text that an edit changes with its new wording, in the file's order, or refuses the edit. */
export function changedTexts<Text extends PlayerText>(
  texts: readonly Text[],
  edit: TextsEdit,
  rule?: TextRule,
): [Text, string][] {
  const wanted = new Map(edit.texts.map(({ key, text }) => [key, withPlainLineEnds(text)]));
  const changed = texts.flatMap((old): [Text, string][] => {
    const text = wanted.get(old.key) ?? old.text;
    wanted.delete(old.key);
    if (text === old.text) return [];
    const objection = old.readOnly ?? objectionTo(text, old.rule ?? rule);
    if (objection) throw new ReliquaryError(objection);
    return [[old, text]];
  });
  for (const key of wanted.keys()) fail(words.noSuchText, { key });
  return changed;
}

/** The replacements are in the file's order. */
export function spliced(
  bytes: Uint8Array,
  replacements: readonly (readonly [Pick<TextSpan, 'start' | 'end'>, string])[],
): Uint8Array {
  let at = 0;
  const parts = replacements.flatMap(([{ start, end }, stored]) => {
    const kept = bytes.subarray(at, start);
    at = end;
    return [kept, utf8.encode(stored)];
  });
  return concatBytes([...parts, bytes.subarray(at)]);
}
