import { problem, type Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { shown } from '../languages';
import { words } from '../words';

/** A line that cannot be read on. It is no Error, whose stack would cost too much in a file of junk. */
export class Slip {
  constructor(
    readonly problem: Problem,
    readonly level: Finding['level'] = 'error',
  ) {}
}

/** The tokens that are not their own text. */
export const [NAME, INTEGER, REAL, STRING, LINE_END] = ['#name', '#integer', '#real', '#string', '#end'];

const KEYWORDS = new Set(
  `type extends globals endglobals constant native takes returns nothing function endfunction local array set call
  if then elseif else endif loop exitwhen endloop return debug and or not null true false`.split(/\s+/),
);

const BLANK = /[ \t]*(?:\xef\xbb\xbf[ \t]*)?(?:\/\/[^\r\n]*)?/y;
const WORD = /\w+/y;
const NUMBER = /[\w.$]+/y;
const SIGN = /[=!<>]=|[-+*/%=<>()[\],]/y;
const REST_OF_LINE = /[^\r\n]*/y;
const FOREIGN = /[\x80-\xff]{1,12}|[^]/y;

/** Text that is pasted from a page, or typed with a Chinese keyboard, has spaces that look like the plain one. */
function strayCharacter(found: string): Problem {
  if (!/^[\p{Z}\p{Cf}]/u.test(found)) return problem(words.strayCharacter, { found });
  const code = found.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return problem(words.unseenCharacter, { character: `U+${code}` });
}

/** Reads a script, one character a byte, a line at a time. Protected maps end their lines with CR alone. */
export class Scanner {
  token = LINE_END;
  text = '';
  /** The text of the token before. */
  previous = '';
  /** On which the statement began, from 1. */
  line = 0;
  private lineStart = 0;
  private at = 0;
  /** How many line ends the statement's strings hold. */
  private innerLines = 0;

  constructor(private readonly source: string) {}

  /** Moves past the end of a line. False at the end of the script. */
  startLine(): boolean {
    if (this.at >= this.source.length) return false;
    if (this.line > 0) this.at += this.source.startsWith('\r\n', this.at) ? 2 : 1;
    this.line += 1 + this.innerLines;
    this.lineStart = this.at;
    this.innerLines = 0;
    return true;
  }

  /** A string that ran on into a slip has most likely lost its quote. */
  get isInLongString(): boolean {
    return this.innerLines > 0;
  }

  /** Gives up on the statement's first line, and returns its text. */
  skipLine(): string {
    this.at = this.lineStart;
    this.innerLines = 0;
    return this.match(REST_OF_LINE);
  }

  next(): void {
    this.previous = this.text;
    BLANK.lastIndex = this.at;
    BLANK.test(this.source);
    this.at = BLANK.lastIndex;
    const first = this.source[this.at];
    if (first === undefined || first === '\n' || first === '\r') this.token = LINE_END;
    else if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first === '_')
      this.readWord();
    else if ((first >= '0' && first <= '9') || first === '.' || first === '$') this.readNumber();
    else if (first === '"' || first === "'") this.readQuoted(first);
    else if (!(this.token = this.text = this.match(SIGN)))
      throw new Slip(strayCharacter(shown(this.match(FOREIGN))));
  }

  /** Moves on, if this is the token. */
  take(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (!this.take(token)) throw this.slip(token);
  }

  name(): string {
    const { text } = this;
    if (!this.take(NAME)) throw this.slip();
    return text;
  }

  /** For a token that has no place here. */
  slip(wanted?: string): Slip {
    const found = shown(this.text);
    if (this.token === LINE_END)
      return new Slip(wanted ? problem(words.lineLacks, { wanted }) : problem(words.lineUnfinished));
    return new Slip(
      wanted ? problem(words.expectedOther, { wanted, found }) : problem(words.outOfPlace, { found }),
    );
  }

  private match(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.at);
    if (pattern.test(this.source)) this.at = pattern.lastIndex;
    return this.source.slice(start, this.at);
  }

  private readWord(): void {
    const word = (this.text = this.match(WORD));
    this.token = KEYWORDS.has(word) ? word : NAME;
    if (word[0] === '_' || word.endsWith('_'))
      throw new Slip(problem(words.underscoreName, { name: shown(word) }));
  }

  private readNumber(): void {
    const start = this.at;
    // Optimisers leave no space between a number and a keyword.
    this.text = /^(?:(?:\$|0x)[\da-f]+|\d*\.\d*|\d+)/i.exec(this.match(NUMBER))?.[0] ?? '$';
    if (/^(\.|\$|0\d*[89]\d*)$/.test(this.text))
      throw new Slip(problem(words.badNumber, { found: shown(this.text) }));
    this.at = start + this.text.length;
    this.token = this.text.includes('.') ? REAL : INTEGER;
  }

  private readQuoted(quote: string): void {
    const { source, at: start } = this;
    let length = 0;
    for (this.at++; source[this.at] !== quote; this.at++, length++) {
      const character = source[this.at];
      if (character === undefined) throw new Slip(problem(words.unclosedQuote));
      if (character === '\n' || (character === '\r' && source[this.at + 1] !== '\n')) this.innerLines++;
      if (character === '\\' && !`btnfr\\"${quote}`.includes(source[++this.at]))
        throw new Slip(problem(words.badEscape));
    }
    this.text = source.slice(start, ++this.at);
    this.token = quote === '"' ? STRING : INTEGER;
    if (quote === "'" && length !== 1 && length !== 4)
      throw new Slip(problem(words.badRawCode, { found: shown(this.text) }));
  }
}
