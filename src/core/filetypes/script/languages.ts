import { toByteString } from '../../base/bytes';

export interface ScriptLanguage {
  /** Its groups are a string, a name and a sign. What matches without them is skipped. */
  tokens: RegExp;
  /** A literal's value. Both have one character a byte. */
  valueOf(literal: string): string;
  /** Of a literal as it is written, without its quotes. */
  maxBytes: number;
}

/** A string that is never closed runs to the end, so that no text is scanned twice. */
const quoted = (mark: string): string => String.raw`${mark}[^${mark}\\]*(?:\\[^][^${mark}\\]*)*${mark}?`;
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
};

export const LUA: ScriptLanguage = {
  tokens: tokens(
    String.raw`--${longBrackets('comment')}|--[^\r\n]*`,
    `${quoted('"')}|${quoted("'")}|${longBrackets('level')}`,
  ),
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
};

export const ESCAPED = /[\\"\n]/g;

/** Both languages read it alike. */
export function toLiteral(text: string): string {
  return `"${text.replace(ESCAPED, (sign) => (sign === '\n' ? '\\n' : `\\${sign}`))}"`;
}
