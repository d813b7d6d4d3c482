import { toByteString } from '../../base/bytes';
import { problem } from '../../base/problems';
import type { TextRule } from '../../contracts/playerTexts';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { fromUtf8, type TextSpan } from '../shared/playerTexts/spans';
import { words } from './words';

/** Commas separate the levels of a value, except between quotes. */
const LEVELS = /(?<=^|,)(?:"([^"]*)[^,]*|[^,]*)/g;
const NEEDS_QUOTES = /,|\/\//;

export const VALUE_RULE: TextRule = {
  forbidden: [[/^"|^(?=[^]*")(?=[^]*(,|\/\/))/, problem(words.quoteInValue)], NO_ZERO],
};

export interface ProfileLevel {
  text: string;
  start: number;
  end: number;
  isQuoted: boolean;
}

/** A line with a key, or else a section's heading. `end` is the offset of its line end. */
export interface ProfileLine {
  section: string;
  name?: string;
  line: number;
  start: number;
  end: number;
  /** With the empty ones. */
  levels: ProfileLevel[];
}

export interface ProfileValue extends TextSpan, ProfileLevel {
  name: string;
  line: number;
}

/** The game ends a value at "//", except between quotes. */
function withoutComment(value: string): string {
  if (!value.includes('//')) return value;
  const comment = [...value.matchAll(/"[^"]*"?|\/\//g)].find(([found]) => found === '//');
  return comment ? value.slice(0, comment.index).replace(/[ \t]+$/, '') : value;
}

export function readProfileLines(
  bytes: Uint8Array,
  isWanted: (name: string, section: string) => boolean = () => true,
): ProfileLine[] {
  const lines: ProfileLine[] = [];
  let [section, line] = ['', 0];
  for (const { 1: whole, index } of toByteString(bytes).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const heading = /^(?:\xef\xbb\xbf)?\[([^\]]*)\]/.exec(whole);
    if (heading) section = fromUtf8(heading[1]);
    const [lead = '', name] = /^(\w+(?::\w+)?)=/.exec(whole) ?? [];
    if (!heading && !(lead && isWanted(name, section))) continue;
    const found = heading ? [] : [...withoutComment(whole.slice(lead.length)).matchAll(LEVELS)];
    const levels = found.map(({ 0: stored, 1: quoted, index: offset }) => {
      const start = index + lead.length + offset;
      return {
        text: fromUtf8(quoted ?? stored),
        start,
        end: start + stored.length,
        isQuoted: quoted !== undefined,
      };
    });
    lines.push({ section, name, line, start: index, end: index + whole.length, levels });
  }
  return lines;
}

/** Each level of the values that are wanted. */
export function readProfile(
  bytes: Uint8Array,
  isWanted: (name: string, section: string) => boolean,
): ProfileValue[] {
  return readProfileLines(bytes, isWanted).flatMap(({ section, name = '', line, levels }) =>
    levels
      .filter(({ start, end }) => end > start)
      .map((level, place, { length }) => {
        const parts = [section, name, ...(length > 1 ? [place + 1] : [])];
        return { key: parts.join('.'), where: parts.join(' '), name, line, ...level };
      }),
  );
}

/** One level as it is written. */
export function storedLevel(text: string, wasQuoted: boolean): string {
  const line = text.replaceAll('\n', '|n');
  return !line.includes('"') && (wasQuoted || line === '' || NEEDS_QUOTES.test(line)) ? `"${line}"` : line;
}
