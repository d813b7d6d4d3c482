import { problem } from '../../../base/problems';
import { bytesOf, type CellContext } from './cellContext';
import { words } from './words';

// A formula is compiled to code for a stack machine: operands first, and a zero at the end.

const [END, CALL, OPEN, VARIABLE, CONSTANT, NEGATE, CHOOSE] = [0, 1, 2, 4, 7, 21, 22];
const OPERAND_SIZES = [0, 1, 0, 0, 1, 2, 4, 1, 2, 4];

interface Operator {
  code: number;
  /** A higher one binds tighter. */
  rank: number;
  apply(...operands: number[]): number;
}

const power = (base: number, exponent: number): number =>
  exponent <= 0 ? 1 : Math.imul(exponent & 1 ? base : 1, power(Math.imul(base, base), exponent >> 1));

const OPERATORS: Record<string, Operator> = {
  '<': { code: 10, rank: 1, apply: (a, b) => +(a < b) },
  '>': { code: 11, rank: 1, apply: (a, b) => +(a > b) },
  '<=': { code: 12, rank: 1, apply: (a, b) => +(a <= b) },
  '>=': { code: 13, rank: 1, apply: (a, b) => +(a >= b) },
  '==': { code: 14, rank: 1, apply: (a, b) => +(a === b) },
  '!=': { code: 15, rank: 1, apply: (a, b) => +(a !== b) },
  '+': { code: 16, rank: 2, apply: (a, b) => a + b },
  '-': { code: 17, rank: 2, apply: (a, b) => a - b },
  '*': { code: 18, rank: 3, apply: (a, b) => Math.imul(a, b) },
  '/': { code: 19, rank: 3, apply: (a, b) => b && a / b },
  '^': { code: 20, rank: 4, apply: power },
  negate: { code: NEGATE, rank: 5, apply: (a) => -a },
  // Unlike in C, nothing binds tighter.
  '?': { code: CHOOSE, rank: 6, apply: (test, yes, no) => (test ? yes : no) },
};

interface Dialect {
  /** By their numbers. */
  functions: string[];
  /** The table that lists its variables. */
  variables?: string;
}

const SKILLS: Dialect = {
  functions: ['min', 'max', 'rand', 'skill', 'miss', 'stat', 'sklvl'],
  variables: 'skillcalc',
};

/** By the file that the code goes into. */
const DIALECTS: Record<string, Dialect> = {
  skillscode: SKILLS,
  skilldesccode: SKILLS,
  misscode: { functions: SKILLS.functions.slice(0, 5), variables: 'misscalc' },
  itemscode: { functions: ['min', 'max', 'rand', 'stat'] },
};

/** For the functions that ask about a row: its table, and that of the things that they can ask. */
const SUBJECTS = new Map([
  ['skill', ['skills', 'skillcalc']],
  ['sklvl', ['skills', 'skillcalc']],
  ['miss', ['missiles', 'misscalc']],
  ['stat', ['itemstatcost']],
]);
const STAT_PARTS = ['accr', 'base', 'mod'];

export function formulaTargets(codeFile: string): string[] {
  const { functions, variables } = DIALECTS[codeFile];
  return functions.flatMap((name) => SUBJECTS.get(name) ?? []).concat(variables ?? []);
}

function operand(first: number, value: number): string {
  const step = value === (value << 24) >> 24 ? 0 : value === (value << 16) >> 16 ? 1 : 2;
  return String.fromCharCode(first + step) + bytesOf(value, 1 << step);
}

/** The formula that starts at `offset` of a code file. */
export function formulaAt(file: string, offset: number): string {
  let at = offset;
  while (at < file.length && file.charCodeAt(at) !== END) at += 1 + (OPERAND_SIZES[file.charCodeAt(at)] ?? 0);
  return file.slice(offset, at + 1);
}

const TOKEN =
  /[\s"]*(?:(?<digits>\d+)|'(?<quoted>[^']*)'?|(?<word>[a-z][a-z\d]*)|\.(?<member>[a-z\d]*)|(?<sign>[<>=!]=|[-+*/^<>?:,()]))/iy;

/** An opening bracket, with the function that it belongs to. */
interface Bracket {
  rank: 0;
  calls?: string;
}

/** Follows the game in what it forgives, so that the result is what -txt would give. */
class FormulaCompiler {
  private code = '';
  /** What the code so far leaves on the stack. The numbers mean something only while it is constant. */
  private readonly stack: number[] = [];
  private readonly pending: (Operator | Bracket)[] = [];
  private isConstant = true;
  private followsValue = false;
  private isDropped = false;
  private isFlawed = false;

  constructor(
    private readonly dialect: Dialect,
    private readonly context: CellContext,
  ) {}

  compile(text: string): string {
    let rest = text;
    while (!this.isDropped) {
      TOKEN.lastIndex = 0;
      const token = TOKEN.exec(rest);
      if (!token) break;
      rest = rest.slice(token[0].length);
      const { digits, quoted, word, member, sign } = token.groups!;
      const bracket = /^\s*\(/.exec(rest);
      if (digits) this.push(CONSTANT, Number(BigInt.asIntN(32, BigInt(digits))));
      else if (sign) this.sign(sign);
      else if (word && bracket && this.dialect.functions.includes(word.toLowerCase())) {
        rest = rest.slice(bracket[0].length);
        this.pending.push({ rank: 0, calls: word.toLowerCase() });
        [this.isConstant, this.followsValue] = [false, false];
      } else if (!this.name(word ?? quoted ?? member, member !== undefined)) {
        rest = '';
        break;
      }
    }
    this.finish();
    const isBlank = !/[^\s"]/.test(text);
    if (this.isDropped || this.code === '') {
      if (!isBlank) this.context.report(problem(words.formulaDropped, { text }));
      return '';
    }
    if (this.isFlawed || this.stack.length !== 1 || /[^\s"]/.test(rest))
      this.context.report(problem(words.formulaMisread, { text }));
    return (
      (this.isConstant ? operand(CONSTANT, this.stack.at(-1) ?? 0) : this.code) + String.fromCharCode(END)
    );
  }

  private push(first: number, value: number): void {
    this.code += operand(first, value);
    this.stack.push(value);
    this.isConstant &&= first === CONSTANT;
    this.followsValue = true;
  }

  /** False where the game reads no further. */
  private name(name: string, isMember: boolean): boolean {
    const { find, report } = this.context;
    const calls = (this.pending.at(-1) as Bracket | undefined)?.calls ?? '';
    const [subjects, variables = this.dialect.variables] = SUBJECTS.get(calls) ?? [];
    const row = subjects ? find(subjects, name) : -1;
    if (row >= 0) this.push(CONSTANT, row);
    else {
      const found =
        calls === 'stat' ? STAT_PARTS.indexOf(name.toLowerCase()) : variables ? find(variables, name) : -1;
      if (found < 0) report(problem(words.unknownInFormula, { name }));
      if (found < 0 && isMember && calls !== 'stat') return false;
      this.push(isMember || (found < 0 && calls !== 'stat') ? CONSTANT : VARIABLE, Math.max(found, 0));
    }
    return true;
  }

  private sign(sign: string): void {
    const operator = OPERATORS[sign === '-' && !this.followsValue ? 'negate' : sign];
    if (sign === '(') this.pending.push({ rank: 0 });
    else if (sign !== ':') this.settle(operator?.rank ?? 1);
    if (operator) this.pending.push(operator);
    if (sign === ')') this.close();
    this.followsValue = sign === ')';
  }

  private close(): void {
    const bracket = this.pending.pop() as Bracket | undefined;
    if (!bracket) this.isDropped = true;
    if (!bracket?.calls) return;
    const code = String.fromCharCode(CALL, this.dialect.functions.indexOf(bracket.calls));
    this.emit(code, bracket.calls === 'sklvl' ? 3 : 2, () => 0);
  }

  /** Emits the waiting operators that bind at least so tightly. */
  private settle(rank: number): void {
    while ((this.pending.at(-1)?.rank ?? 0) >= rank) {
      const { code, apply } = this.pending.pop() as Operator;
      this.emit(String.fromCharCode(code), apply.length, apply);
    }
  }

  private emit(code: string, operands: number, apply: Operator['apply']): void {
    this.isDropped ||= this.stack.length < operands;
    this.stack.push(apply(...this.stack.splice(-operands)) | 0);
    this.code += code;
  }

  /** A bracket that is left open gets into the code, where it ends the run. A call that is left open is forgotten. */
  private finish(): void {
    for (this.settle(1); this.pending.length > 0; this.settle(1)) {
      this.isFlawed = true;
      if ((this.pending.pop() as Bracket).calls) return;
      this.code += String.fromCharCode(OPEN);
    }
  }
}

/** Its code, which is empty where the game keeps none. */
export const compileFormula = (text: string, codeFile: string, context: CellContext): string =>
  new FormulaCompiler(DIALECTS[codeFile], context).compile(text);
