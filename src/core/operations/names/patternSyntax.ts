import type { RawName } from '../../contracts/archive';
import { fail } from '../../base/problems';
import { words } from './words';

/** The texts that one part of a pattern stands for. There can be billions, so they are made on demand. */
export interface Choices {
  readonly size: number;
  at(index: number): RawName;
}

/** Names are hashed without regard to case, so one case is enough. */
const ANY_CHARACTER = [...'abcdefghijklmnopqrstuvwxyz0123456789_- .'];
const NUMBER_RANGE = /^\{ *(\d{1,15}) *(?:-|\.\.) *(\d{1,15}) *\}/;
const LETTER_RANGE = /^\{ *([a-z]) *(?:-|\.\.) *([a-z]) *\}/i;

const listOf = (texts: readonly RawName[]): Choices => ({ size: texts.length, at: (index) => texts[index] });

export const sizeOf = (parts: readonly Choices[]): number =>
  parts.reduce((size, part) => size * part.size, 1);

export function textsOf(choices: Choices, start = 0, end = choices.size): RawName[] {
  const texts: RawName[] = [];
  for (let index = start; index < Math.min(end, choices.size); index++) texts.push(choices.at(index));
  return texts;
}

export function sequenceOf(parts: readonly Choices[]): Choices {
  return {
    size: sizeOf(parts),
    at: (index) =>
      parts.reduceRight((text, part) => {
        const choice = index % part.size;
        index = (index - choice) / part.size;
        return part.at(choice) + text;
      }, ''),
  };
}

function unionOf(options: readonly Choices[]): Choices {
  return {
    size: options.reduce((size, option) => size + option.size, 0),
    at(index) {
      let option = 0;
      while (index >= options[option].size) index -= options[option++].size;
      return options[option].at(index);
    },
  };
}

function rangeOf([group, low, high]: RegExpExecArray): Choices {
  const numeric = /\d/.test(low);
  const [first, last] = [low, high].map((end) => (numeric ? Number(end) : end.toLowerCase().charCodeAt(0)));
  if (first > last) fail(words.patternBackwards, { group });
  const at = numeric
    ? (index: number) => String(first + index).padStart(low.length, '0')
    : (index: number) => String.fromCharCode(low.charCodeAt(0) + index);
  return { size: last - first + 1, at };
}

/** `encode` turns the literal text into bytes. That comes after parsing, since a second byte can be a brace. */
export function parsePattern(pattern: string, encode = (text: string): RawName => text): Choices[] {
  let at = 0;

  function readGroup(): Choices {
    const start = at;
    const range = NUMBER_RANGE.exec(pattern.slice(at)) ?? LETTER_RANGE.exec(pattern.slice(at));
    if (range) {
      at += range[0].length;
      return rangeOf(range);
    }
    const options: Choices[] = [];
    do {
      at++;
      // People type a space after a comma.
      while (pattern[at] === ' ') at++;
      options.push(sequenceOf(readParts(/[^{}?*,]+/y)));
    } while (pattern[at] === ',');
    if (pattern[at++] !== '}') fail(words.patternUnclosed, { position: start + 1 });
    if (options.length === 1) fail(words.patternBadGroup, { group: pattern.slice(start, at) });
    return unionOf(options);
  }

  function readParts(literal: RegExp): Choices[] {
    const parts: Choices[] = [];
    for (;;) {
      literal.lastIndex = at;
      const text = literal.exec(pattern)?.[0];
      if (text) {
        parts.push(listOf([encode(text)]));
        at += text.length;
      } else if (pattern[at] === '?') {
        parts.push(listOf(ANY_CHARACTER));
        at++;
      } else if (pattern[at] === '{') parts.push(readGroup());
      else if (pattern[at] === '*') fail(words.patternStar);
      else return parts;
    }
  }

  const parts = readParts(/[^{}?*]+/y);
  if (at < pattern.length) fail(words.patternUnopened, { position: at + 1 });
  return parts;
}

export const expandPattern = (pattern: string): RawName[] => textsOf(sequenceOf(parsePattern(pattern)));
