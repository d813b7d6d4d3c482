import { toByteString } from '../../../base/bytes';
import { problem } from '../../../base/problems';
import { JASS, shown, obstacleIn, type LineFinding } from '../languages';
import { words } from '../words';
import { Type, type Declarations, type JassType } from './declarations';
import { Expressions } from './expressions';
import { FunctionBody, readVariable } from './functionBody';
import { LINE_END, Scanner, Slip } from './scanner';
import { Scope, type Surroundings } from './scope';

export interface JassOutcome {
  findings: LineFinding[];
  /** With those of its library. */
  declared: Declarations;
  /** Every line could be read, so `declared` is all that it declares. */
  isWhole: boolean;
}

/** Past so many unreadable lines, the file is damaged or no JASS. */
const [MOST_SLIPS, MOST_LOST_LINES] = [50, 5000];
const VJASS = /^\s*(library(_once)?|scope|struct|interface|module|private|public|method|static|keyword)\s+\w/;

class Checker {
  private readonly scanner: Scanner;
  private readonly scope: Scope;
  private readonly expressions: Expressions;
  private body?: FunctionBody;
  private place: 'start' | 'globals' | 'natives' | 'functions' = 'start';
  /** After a slip outside any function's body, until a part of the script begins or ends. */
  private isLost = false;
  private slips = 0;
  private lostLines = 0;

  constructor(source: string, surroundings: Surroundings) {
    this.scanner = new Scanner(source);
    this.scope = new Scope(surroundings);
    this.expressions = new Expressions(this.scanner, this.scope);
  }

  run(needed: readonly string[]): JassOutcome {
    const { scanner, scope } = this;
    const outcome = (findings: LineFinding[]): JassOutcome => ({
      findings,
      declared: scope.declared,
      isWhole: this.slips === 0,
    });
    while (scanner.startLine()) {
      scope.line = scanner.line;
      try {
        scanner.next();
        this.readLine();
        if (scanner.token !== LINE_END) throw scanner.slip();
      } catch (error) {
        if (!(error instanceof Slip)) throw error;
        if (!this.recover(error)) return outcome(scope.finish({ isCutShort: true }));
      }
    }
    const { closer } = this;
    if (closer) scope.report('error', problem(words.scriptLacks, { wanted: closer }));
    for (const name of closer || this.isLost ? [] : needed)
      if (!scope.declared.functions.has(name) && !scope.excused.has(name))
        scope.report('error', problem(words.lacksEntry, { name }));
    return outcome(scope.finish());
  }

  /** What the open function or block of globals must end with. */
  private get closer(): string | undefined {
    if (this.body) return 'endfunction';
    return this.place === 'globals' ? 'endglobals' : undefined;
  }

  /** False where reading on would only bury the cause. */
  private recover(slip: Slip): boolean {
    const { scanner, scope, body } = this;
    const cause = scanner.isInLongString ? problem(words.unclosedQuote) : slip.problem;
    const text = scanner.skipLine();
    const foreign = VJASS.exec(text)?.[1];
    scope.excuse(text);
    if (this.isLost && !foreign) return ++this.lostLines < MOST_LOST_LINES;
    scope.retractLine();
    scope.report(slip.level, foreign ? problem(words.vJass, { found: foreign }) : cause);
    if (body) body.isBroken = true;
    this.isLost = body ? !body.signature : this.place !== 'globals';
    if (++this.slips === MOST_SLIPS) scope.report('notChecked', problem(words.tooManyFindings));
    return !foreign && this.slips < MOST_SLIPS;
  }

  private readLine(): void {
    const { scanner, body } = this;
    if (scanner.token === LINE_END) return;
    const isConstant = scanner.take('constant');
    const { token } = scanner;
    if (token === 'function' || token === 'native') return this.readFunction(isConstant);
    if (this.place === 'globals' && token !== 'endglobals') return this.readGlobal(isConstant);
    if (this.isLost && !/^(type|globals|endglobals|endfunction)$/.test(token)) throw scanner.slip();
    if (isConstant) throw scanner.slip('function');
    if (body && token !== 'endfunction') return body.readStatement();
    const fits = token === this.closer || token === 'type' || token === 'globals';
    if (!fits && !this.isLost) throw new Slip(problem(words.outsideFunction, { found: shown(scanner.text) }));
    if ((token === 'globals' && this.place !== 'start') || (token === 'type' && this.place === 'functions'))
      this.scope.report('error', problem(words.lateDeclaration, { found: token }));
    body?.close();
    this.enter(undefined);
    if (token.endsWith('globals')) this.place = token === 'globals' ? 'globals' : 'natives';
    scanner.next();
    if (token === 'type') this.readType();
  }

  private enter(body: FunctionBody | undefined): void {
    this.body = this.expressions.owner = body;
    this.scope.locals = new Map();
    this.isLost = false;
  }

  private readType(): void {
    const { scanner, scope } = this;
    const name = scanner.name();
    scanner.expect('extends');
    const parent = scope.type(scanner.name());
    scope.claim(name);
    scope.declared.types.set(name, { name, parent });
  }

  private readGlobal(isConstant: boolean): void {
    const { scope } = this;
    const [name, variable] = readVariable(this.scanner, scope, this.expressions);
    scope.claim(name);
    scope.declared.globals.set(name, { ...variable, isConstant });
  }

  private readFunction(isConstant: boolean): void {
    const { scanner, scope } = this;
    const { token: found } = scanner;
    const isNative = found === 'native';
    const wanted = !this.body?.isBroken && this.closer;
    if (wanted) scope.report('error', problem(words.expectedOther, { wanted, found }));
    else if (isNative && this.place === 'functions')
      scope.report('error', problem(words.lateDeclaration, { found }));
    if (!isNative || this.place === 'globals') this.place = isNative ? 'natives' : 'functions';
    this.enter(isNative ? undefined : new FunctionBody(scanner, scope, this.expressions));
    scanner.next();
    const name = scanner.name();
    const parameters: JassType[] = [];
    scanner.expect('takes');
    if (!scanner.take('nothing'))
      do {
        const [type, parameter] = [scope.type(scanner.name()), scanner.name()];
        parameters.push(type);
        if (isNative) continue;
        scope.claim(parameter, true);
        scope.locals.set(parameter, { type });
      } while (scanner.take(','));
    scanner.expect('returns');
    const returns = scanner.take('nothing') ? Type.nothing : scope.type(scanner.name());
    const signature = { parameters, returns, isConstant, isNative };
    scope.claim(name);
    scope.declared.functions.set(name, signature);
    if (this.body) this.body.signature = signature;
  }
}

/** Checks a script's syntax, names and types, and the calls that crash. It must declare the functions `needed`. */
export function checkJass(
  bytes: Uint8Array,
  surroundings: Surroundings,
  needed: readonly string[] = [],
): JassOutcome {
  const obstacle = obstacleIn(bytes, JASS);
  if (!obstacle) return new Checker(toByteString(bytes), surroundings).run(needed);
  return { findings: [obstacle], declared: surroundings.library, isWhole: false };
}
