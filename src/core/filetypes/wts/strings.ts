import { concatBytes, toByteString } from '../../base/bytes';
import { fail, problem } from '../../base/problems';
import type { TextRule, TextsEdit } from '../../contracts/playerTexts';
import { NO_ZERO } from '../shared/playerTexts/rules';
import {
  changedTexts,
  fromUtf8,
  spliced,
  withPlainLineEnds,
  type TextSpan,
} from '../shared/playerTexts/spans';
import { words } from './words';

const SAFE_BYTES = 1023;

export const WTS_RULE: TextRule = {
  forbidden: [[/\}/, problem(words.closingBrace)], NO_ZERO],
  caution: { maxBytes: SAFE_BYTES, problem: problem(words.longText, { limit: SAFE_BYTES }) },
};

export interface TriggerString extends TextSpan {
  /** Its braces have no line between them. */
  lacksLine: boolean;
}

/** Keyed by their numbers. Of two with one number, the game takes the first. */
export function readTriggerStrings(bytes: Uint8Array): TriggerString[] {
  const source = toByteString(bytes);
  const strings = new Map<string, TriggerString>();
  let [key, comment, start, end] = ['', '', -1, -1];
  for (const { 0: whole, 1: line, index } of source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (start < 0) {
      const heading = /^(?:\xef\xbb\xbf)?\s*STRING\s+(\d+)/.exec(line);
      if (heading) [key, comment] = [String(Number(heading[1])), ''];
      else if (line.startsWith('//')) comment ||= fromUtf8(line.slice(2)).trim();
      else if (line.startsWith('{')) start = end = index + whole.length;
    } else if (line.startsWith('}')) {
      const text = withPlainLineEnds(fromUtf8(source.slice(start, end)));
      const where = `STRING ${key} ${comment}`.trim();
      if (key && !strings.has(key))
        strings.set(key, { key, where, text, start, end, lacksLine: index === start });
      [key, start] = ['', -1];
    } else {
      end = index + line.length;
    }
  }
  return [...strings.values()];
}

function withLineEndsOf(bytes: Uint8Array): (text: string) => string {
  const firstEnd = bytes.indexOf(0x0a);
  return (text) => (firstEnd >= 0 && bytes[firstEnd - 1] !== 0x0d ? text : text.replaceAll('\n', '\r\n'));
}

export function setTriggerStrings(bytes: Uint8Array, edit: TextsEdit): Uint8Array {
  const stored = withLineEndsOf(bytes);
  const changed = changedTexts(readTriggerStrings(bytes), edit, WTS_RULE);
  return spliced(
    bytes,
    changed.map(([old, text]) => [old, stored(old.lacksLine ? `${text}\n` : text)]),
  );
}

export function addTriggerStrings(bytes: Uint8Array, { texts }: TextsEdit, path: string): Uint8Array {
  if (texts.length === 0) return bytes;
  const lead = bytes.length === 0 ? '\ufeff' : bytes.at(-1) === 0x0a ? '' : '\n';
  const blocks = texts.map(({ key, text }) => `STRING ${key}\n{\n${text}\n}\n\n`);
  const longer = concatBytes([
    bytes,
    new TextEncoder().encode(withLineEndsOf(bytes)(lead + blocks.join(''))),
  ]);
  return readTriggerStrings(longer).some(({ key }) => key === texts[0].key)
    ? longer
    : fail(words.unclosed, { path });
}
