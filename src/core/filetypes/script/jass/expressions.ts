import { problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { JASS, shown } from '../languages';
import { words } from '../words';
import {
  areComparable,
  isAssignable,
  isNumber,
  Type,
  type JassType,
  type Signature,
  type Variable,
} from './declarations';
import { INTEGER, NAME, REAL, Scanner, Slip, STRING } from './scanner';
import { Scope } from './scope';

const MOST_ARGUMENTS = 31;
const MOST_NESTING = 500;

const [EQUALITY, ORDER, SIGNED] = [2, 3, 6];
const PRECEDENCE = new Map(
  ['and or', '== !=', '< > <= >=', '+ -', '* / %'].flatMap((signs, index) =>
    signs.split(' ').map((sign) => [sign, index + 1] as const),
  ),
);

/** What these do when they give a global its first value, before the game is ready for them. */
const TOO_EARLY = new Map<
  string,
  [Finding['level'], (typeof words)['earlyCrash' | 'earlySaveCrash' | 'earlyNull']]
>([
  ['GetObjectName', ['error', words.earlyCrash]],
  ['CreateQuest', ['error', words.earlyCrash]],
  ['CreateMultiboard', ['error', words.earlyCrash]],
  ['CreateLeaderboard', ['error', words.earlyCrash]],
  ['CreateRegion', ['warning', words.earlySaveCrash]],
  ['OrderId', ['warning', words.earlyNull]],
  ['OrderId2String', ['warning', words.earlyNull]],
  ['UnitId2String', ['warning', words.earlyNull]],
]);

const LITERAL_TYPES = new Map([
  [INTEGER, Type.integer],
  [REAL, Type.real],
  [STRING, Type.string],
  ['true', Type.boolean],
  ['false', Type.boolean],
  ['null', Type.null],
]);

/** Reads expressions and gives their types. No tree is built, since JASS declares everything before its use. */
export class Expressions {
  /** The function that they stand in. Without one, they give globals their first values. */
  owner?: { signature?: Signature; isPastLocals: boolean };

  constructor(
    private readonly scanner: Scanner,
    private readonly scope: Scope,
  ) {}

  read(depth = 0, least = 1): JassType {
    if (depth > MOST_NESTING) throw new Slip(problem(words.scriptNestedTooDeep), 'notChecked');
    const { scanner } = this;
    let type = this.operand(depth + 1);
    for (let sign = scanner.token; (PRECEDENCE.get(sign) ?? 0) >= least; sign = scanner.token) {
      scanner.next();
      type = this.combined(sign, type, this.read(depth + 1, PRECEDENCE.get(sign)! + 1));
    }
    return type;
  }

  /** After its name: a variable, with its index if it has one. */
  place(name: string, depth = 0): Variable | undefined {
    const { scanner, scope } = this;
    const [variable, hasIndex] = [scope.variable(name), scanner.take('[')];
    if (hasIndex) {
      scope.require(this.read(depth), Type.integer);
      scanner.expect(']');
    }
    if (variable && hasIndex !== Boolean(variable.isArray))
      scope.report('error', problem(hasIndex ? words.notAnArray : words.lacksIndex, { name }));
    return variable;
  }

  /** After its name. */
  call(name: string, depth = 0): JassType {
    const { scanner, scope, owner } = this;
    const signature = scope.signature(name);
    const given: JassType[] = [];
    scanner.expect('(');
    const first = scanner.token === STRING ? scanner.text : '';
    if (scanner.token !== ')')
      do given.push(this.read(depth));
      while (scanner.take(','));
    const isOnlyLiteral = scanner.previous === first;
    scanner.expect(')');
    if (name === 'ExecuteFunc' && isOnlyLiteral && /^"\w+"$/.test(first) && given.length === 1)
      scope.noteUnknown('functions', first.slice(1, -1), true);
    if (given.length > MOST_ARGUMENTS)
      scope.report('error', problem(words.tooManyArguments, { name, limit: MOST_ARGUMENTS }));
    const [level, cause] = (!owner && TOO_EARLY.get(name)) || [];
    if (cause) scope.report(level!, problem(cause, { name }));
    if (signature) this.compare(name, signature, given);
    return signature?.returns ?? Type.unknown;
  }

  private compare(name: string, signature: Signature, given: JassType[]): void {
    const [{ scope, owner }, { parameters, isConstant }] = [this, signature];
    if (owner?.signature === signature && !owner.isPastLocals)
      scope.report('error', problem(words.recursesInLocal, { name }));
    if (owner?.signature?.isConstant && !isConstant)
      scope.report('warning', problem(words.callsInConstant, { name }));
    if (given.length !== parameters.length)
      return scope.report(
        'error',
        problem(words.argumentCount, { name, wanted: parameters.length, found: given.length }),
      );
    const wrong = given.findIndex((type, at) => !isAssignable(type, parameters[at]));
    if (wrong < 0) return;
    const types = { found: given[wrong].name, wanted: parameters[wrong].name };
    scope.report('error', problem(words.argumentType, { name, place: wrong + 1, ...types }));
  }

  private operand(depth: number): JassType {
    const { scanner, scope } = this;
    const { token, text } = scanner;
    if (token === NAME) return this.named(scanner.name(), depth);
    const literal = LITERAL_TYPES.get(token);
    if (literal) {
      if (token === STRING && text.length - 2 > JASS.maxBytes)
        scope.report(
          'warning',
          problem(words.longLiteral, { start: shown(text.slice(1)), limit: JASS.maxBytes }),
        );
      scanner.next();
      return literal;
    }
    if (scanner.take('(')) {
      const type = this.read(depth);
      scanner.expect(')');
      return type;
    }
    if (scanner.take('not')) {
      scope.require(this.read(depth, EQUALITY), Type.boolean);
      return Type.boolean;
    }
    if (scanner.take('-') || scanner.take('+'))
      return this.combined(token, Type.integer, this.read(depth, SIGNED));
    if (!scanner.take('function')) throw scanner.slip();
    const name = scanner.name();
    const signature = scope.signature(name);
    if (signature?.isNative || signature?.parameters.length)
      scope.report('error', problem(words.notCode, { name }));
    return Type.code;
  }

  private named(name: string, depth: number): JassType {
    if (this.scanner.token === '(') return this.call(name, depth);
    const variable = this.place(name, depth);
    if (variable?.isUnset) {
      this.scope.report('warning', problem(words.readsUnset, { name }));
      variable.isUnset = false;
    }
    return variable?.type ?? Type.unknown;
  }

  private combined(sign: string, left: JassType, right: JassType): JassType {
    const [level, both] = [PRECEDENCE.get(sign)!, [left, right]];
    const are = (wanted: JassType): boolean => isAssignable(left, wanted) && isAssignable(right, wanted);
    const areNumbers = isNumber(left) && isNumber(right);
    let fits = areNumbers;
    if (level < EQUALITY) fits = are(Type.boolean);
    else if (level === EQUALITY) fits = areComparable(left, right);
    else if (sign === '%') fits = are(Type.integer);
    else if (sign === '+') fits ||= are(Type.string);
    if (!fits)
      this.scope.report('error', problem(words.wrongOperands, { sign, left: left.name, right: right.name }));
    if (level <= ORDER) return Type.boolean;
    if (!fits) return Type.unknown;
    return [Type.string, Type.real, Type.unknown].find((type) => both.includes(type)) ?? Type.integer;
  }
}
