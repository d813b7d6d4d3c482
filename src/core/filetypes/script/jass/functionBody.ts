import { problem, type Problem } from '../../../base/problems';
import { shown } from '../languages';
import { words } from '../words';
import { descendsFrom, isAssignable, isNumber, Type, type Signature, type Variable } from './declarations';
import { Expressions } from './expressions';
import { LINE_END, NAME, Scanner, Slip } from './scanner';
import { Scope } from './scope';

interface Block {
  closer: 'endif' | 'endloop';
  hasElse?: boolean;
  /** Whether every way into it had returned, and whether each of its branches so far has. */
  hadReturned: boolean;
  allReturn: boolean;
}

/** Checks one function, a line at a time. */
export class FunctionBody {
  signature?: Signature;
  isPastLocals = false;
  /** One of its lines could not be read, so its blocks and returns are no longer judged. */
  isBroken = false;
  private readonly blocks: Block[] = [];
  private loops = 0;
  private hasReturned = false;
  /** Until 1.24 the game looked only at the type of a function's last return. */
  private lastReturn?: { line: number; wrong?: { found: string; wanted: string } };

  constructor(
    private readonly scanner: Scanner,
    private readonly scope: Scope,
    private readonly expressions: Expressions,
  ) {}

  readStatement(): void {
    const { scanner, expressions } = this;
    scanner.take('debug');
    if (scanner.take('local')) return this.local();
    const { token } = scanner;
    if (token === LINE_END) return;
    if (!/^(set|call|return|if|elseif|else|endif|loop|exitwhen|endloop)$/.test(token))
      throw token === NAME
        ? new Slip(problem(words.noStatement, { found: shown(scanner.text) }))
        : scanner.slip();
    this.isPastLocals = true;
    scanner.next();
    if (token === 'set') return this.assignment();
    if (token === 'call') return void expressions.call(scanner.name());
    if (token === 'return') return this.return();
    this.follow(token);
    if (token !== 'if' && token !== 'elseif' && token !== 'exitwhen') return;
    const type = expressions.read();
    if (scanner.token === '=') throw scanner.slip('==');
    this.scope.require(type, Type.boolean);
    if (token !== 'exitwhen') scanner.expect('then');
  }

  /** At its `endfunction`. */
  close(): void {
    const [{ scope, lastReturn }, open] = [this, this.blocks.at(-1)];
    if (open) this.misplaced(problem(words.expectedOther, { wanted: open.closer, found: 'endfunction' }));
    if (this.isBroken) return;
    if (lastReturn?.wrong) scope.report('error', problem(words.wrongType, lastReturn.wrong), lastReturn.line);
    const { returns } = this.signature!;
    if (returns !== Type.nothing && !this.hasReturned)
      scope.report(lastReturn ? 'warning' : 'error', problem(words.lacksReturn, { wanted: returns.name }));
  }

  private misplaced(found: Problem): void {
    if (!this.isBroken) this.scope.report('error', found);
    this.isBroken = true;
  }

  private follow(keyword: string): void {
    const block = this.blocks.at(-1);
    if (keyword === 'if' || keyword === 'loop') {
      this.blocks.push({ closer: `end${keyword}`, hadReturned: this.hasReturned, allReturn: true });
      this.loops += Number(keyword === 'loop');
      return;
    }
    if (keyword === 'exitwhen' && this.loops > 0) return;
    if (!block || keyword === 'exitwhen')
      return this.misplaced(problem(words.outOfPlace, { found: keyword }));
    if (keyword !== block.closer && (block.closer === 'endloop' || keyword === 'endloop' || block.hasElse))
      return this.misplaced(problem(words.expectedOther, { wanted: block.closer, found: keyword }));
    if (keyword === block.closer) this.blocks.pop();
    if (keyword === 'endloop') return void this.loops--;
    block.allReturn &&= this.hasReturned;
    this.hasReturned =
      block.hadReturned || (keyword === 'endif' && block.allReturn && Boolean(block.hasElse));
    block.hasElse = keyword === 'else';
  }

  private local(): void {
    const { scope } = this;
    if (this.isPastLocals) this.misplaced(problem(words.lateLocal));
    const [name, variable, hasValue] = readVariable(this.scanner, scope, this.expressions);
    scope.claim(name, true);
    if (scope.locals.get(name)?.isUnset !== undefined)
      scope.report('warning', problem(words.declaredTwice, { name }));
    scope.locals.set(name, { ...variable, isUnset: !hasValue && !variable.isArray });
  }

  private assignment(): void {
    const { scanner, scope, expressions } = this;
    const name = scanner.name();
    const variable = expressions.place(name);
    scanner.expect('=');
    scope.require(expressions.read(), variable?.type ?? Type.unknown);
    if (variable?.isUnset) variable.isUnset = false;
    if (variable?.isConstant) scope.report('error', problem(words.setsConstant, { name }));
    else if (variable && this.signature?.isConstant && !scope.locals.has(name))
      scope.report('warning', problem(words.setsInConstant, { name }));
  }

  private return(): void {
    const { scope, lastReturn } = this;
    const wanted = this.signature?.returns ?? Type.unknown;
    const found = this.scanner.token === LINE_END ? Type.nothing : this.expressions.read();
    if (lastReturn?.wrong)
      scope.report('warning', problem(words.returnBug, lastReturn.wrong), lastReturn.line);
    this.hasReturned = true;
    this.lastReturn = { line: scope.line };
    if (
      descendsFrom(found, wanted) ||
      (found === Type.null && !isNumber(wanted) && wanted !== Type.boolean && wanted !== Type.nothing)
    )
      return;
    const types = { found: found.name, wanted: wanted.name };
    const lacksValue = found === Type.nothing || wanted === Type.nothing;
    if (!lacksValue && isAssignable(found, wanted))
      scope.report('warning', problem(words.returnNotConverted, types));
    else if (lacksValue || scope.surroundings.isModern)
      scope.report('error', problem(words.wrongType, types));
    else this.lastReturn.wrong = types;
  }
}

/** A global's or a local's type, name and first value. */
export function readVariable(
  scanner: Scanner,
  scope: Scope,
  expressions: Expressions,
): [name: string, Variable, hasValue: boolean] {
  const [typeName, isArray, name] = [scanner.name(), scanner.take('array'), scanner.name()];
  const type = scope.type(typeName);
  if (isArray && type === Type.code) scope.report('error', problem(words.codeArray));
  const hasValue = !isArray && scanner.take('=');
  if (hasValue) scope.require(expressions.read(), type);
  return [name, { type, isArray }, hasValue];
}
