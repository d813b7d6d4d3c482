import { MiB, toByteString } from '../../base/bytes';
import { problem } from '../../base/problems';
import type { Finding } from '../../contracts/rules';
import { fromUtf8 } from '../shared/playerTexts/spans';
import { wideEncodingOf } from '../shared/text/byteOrderMark';
import { showControls } from '../shared/text/mixedStrings';
import { words } from './words';

export interface ScriptLanguage {
  /** Its groups are a string, a name and a sign. What matches without them is skipped. */
  tokens: RegExp;
  /** A literal's value. Both have one character a byte. */
  valueOf(literal: string): string;
  /** Of a literal as it is written, without its quotes. */
  maxBytes: number;
  /** Matches comments and, in its group `string`, all that stands in quotes. */
  quoted: RegExp;
  /** The size up to which a script is checked. */
  mostChecked: number;
}

export type LineFinding = Pick<Finding, 'level' | 'problem'> & { line: number };

/** Why a script is not read line by line, if it is not. */
export function obstacleIn(bytes: Uint8Array, { mostChecked }: ScriptLanguage): LineFinding | undefined {
  if (wideEncodingOf(bytes)) return { level: 'error', problem: problem(words.wideScript), line: 1 };
  if (bytes.length <= mostChecked) return undefined;
  return { level: 'notChecked', problem: problem(words.scriptTooLarge, { limit: mostChecked }), line: 1 };
}

/** Gives the line of an offset, from 1. Offsets must come in rising order. */
export function lineCounter(source: string): (offset: number) => number {
  const ends = source.matchAll(/\r\n?|\n/g);
  let [line, next] = [1, ends.next().value];
  return (offset) => {
    for (; next && next.index < offset; next = ends.next().value) line++;
    return line;
  };
}

/** In one string. Millions would overflow the stack of a regular expression. */
const MOST_ESCAPES = 500_000;

/** A string that is never closed runs to the end, so that no text is scanned twice. */
const quoted = (mark: string): string =>
  String.raw`${mark}[^${mark}\\]*(?:\\[^][^${mark}\\]*){0,${MOST_ESCAPES}}${mark}?`;
const tokens = (skipped: string, strings: string): RegExp =>
  new RegExp(String.raw`${skipped}|(?<string>${strings})|(?<name>\w+)|(?<sign>[=!~]=|\S)`, 'g');
const longBrackets = (level: string): string => String.raw`\[(?<${level}>=*)\[[^]*?(?:\]\k<${level}>\]|$)`;

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function luaEscape(escape: string): string {
  if (escape[0] === 'z') return '';
  if (/^\d/.test(escape)) return String.fromCharCode(Number(escape) & 0xff);
  if (escape.length === 1) return CONTROLS[escape] ?? escape;
  const code = parseInt(escape.replace(/[xu{]/g, ''), 16);
  return escape[0] === 'x'
    ? String.fromCharCode(code)
    : toByteString(new TextEncoder().encode(String.fromCodePoint(Math.min(code, 0x10ffff))));
}

export const JASS: ScriptLanguage = {
  tokens: tokens(String.raw`//[^\r\n]*|${quoted("'")}`, quoted('"')),
  valueOf: (literal) =>
    literal.slice(1, -1).replace(/\\([^])/g, (_, escape: string) => CONTROLS[escape] ?? escape),
  maxBytes: 1023,
  quoted: new RegExp(String.raw`//[^\r\n]*|(?<string>${quoted('"')}|${quoted("'")})`, 'g'),
  mostChecked: 32 * MiB,
};

const LUA_COMMENT = String.raw`--${longBrackets('comment')}|--[^\r\n]*`;
const LUA_STRING = `${quoted('"')}|${quoted("'")}|${longBrackets('level')}`;

export const LUA: ScriptLanguage = {
  tokens: tokens(LUA_COMMENT, LUA_STRING),
  valueOf(literal) {
    const opening = /^\[(=*)\[(\r\n?|\n)?/.exec(literal);
    if (opening) return literal.slice(opening[0].length, -2 - opening[1].length);
    return literal
      .slice(1, -1)
      .replace(/\\(\d{1,3}|x[\da-fA-F]{2}|u\{[\da-fA-F]+\}|z\s*|[^])/g, (_, escape: string) =>
        luaEscape(escape),
      );
  },
  maxBytes: Infinity,
  quoted: new RegExp(`${LUA_COMMENT}|(?<string>${LUA_STRING})`, 'g'),
  mostChecked: 16 * MiB,
};

export const ESCAPED = /[\\"\n]/g;

/** Both languages read it alike. */
export function toLiteral(text: string): string {
  return `"${text.replace(ESCAPED, (sign) => (sign === '\n' ? '\\n' : `\\${sign}`))}"`;
}

export const languageOf = (extension: string): ScriptLanguage => (extension === 'lua' ? LUA : JASS);

/** A piece of a script, fit for a message. */
export const shown = (text: string, most = 60): string =>
  showControls(fromUtf8(text.slice(0, most)).replace(/[\r\n][^]*/, '')) + (text.length > most ? '…' : '');
