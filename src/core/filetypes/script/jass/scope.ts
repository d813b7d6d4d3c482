import { problem, type Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { shown, type LineFinding } from '../languages';
import { words } from '../words';
import {
  copyOf,
  isAssignable,
  mayBeTheGames,
  Type,
  type Declarations,
  type JassType,
  type NameKind,
  type Signature,
  type Variable,
} from './declarations';

/** What a script is checked against. */
export interface Surroundings {
  /** What the game's scripts declare, as far as they are at hand. */
  library: Declarations;
  /** The game's script that is not at hand. */
  lacks?: string;
  /** The library lies outside the map, and so may be of another patch than the map was made for. */
  isBorrowed?: boolean;
  /** The map was saved by an editor whose game has no MPQs, and no return bug. */
  isModern?: boolean;
  /** What the script declared before it was changed. The game cannot have had those names too. */
  former?: Declarations;
}

/** Of each level. More would tell nothing new. */
const MOST_FINDINGS = 2000;
const [LONGEST_DECLARATION, MOST_EXCUSED] = [200, 1_000_000];
const LATER_PATCH_NAMES = /^(hashtable$|Blz)/;
/** Old maps have their own, which must go once a later patch brings them. */
const ADOPTED_NAMES = /^(GetHandleId$|StringHash$|Blz)/;

/** The names that a line can use, and all that was found so far. */
export class Scope {
  readonly declared: Declarations;
  locals = new Map<string, Variable>();
  line = 1;
  /** Those of lines that could not be read, and which may declare them. */
  readonly excused = new Set<string>();
  private readonly findings: LineFinding[] = [];
  private readonly counts = { error: 0, warning: 0, note: 0, notChecked: 0 };
  /** The first use of each name that was not declared by then. */
  private readonly unknown = new Map<string, { kind: NameKind; line: number; isLate?: boolean }>();

  constructor(readonly surroundings: Surroundings) {
    this.declared = copyOf(surroundings.library);
  }

  report(level: Finding['level'], found: Problem, line = this.line): void {
    const count = ++this.counts[level];
    if (count <= MOST_FINDINGS) this.findings.push({ level, problem: found, line });
    else if (count === MOST_FINDINGS + 1)
      this.findings.push({ level: 'notChecked', problem: problem(words.tooManyFindings), line });
  }

  /** A line that cannot be read has that one finding. */
  retractLine(): void {
    while (this.findings.at(-1)?.line === this.line) this.counts[this.findings.pop()!.level]--;
  }

  excuse(line: string): void {
    for (const [word] of line.slice(0, LONGEST_DECLARATION).matchAll(/\w+/g))
      if (this.excused.size < MOST_EXCUSED) this.excused.add(word);
  }

  /** `isLate`: it is looked up only while the game runs, when every function is there. */
  noteUnknown(kind: NameKind, name: string, isLate?: boolean): void {
    const first = this.unknown.get(name);
    if (!first || (first.isLate && !isLate)) this.unknown.set(name, { kind, line: this.line, isLate });
  }

  type(name: string): JassType {
    return this.declared.types.get(name) ?? (this.noteUnknown('types', name), Type.unknown);
  }

  variable(name: string): Variable | undefined {
    return this.locals.get(name) ?? this.declared.globals.get(name) ?? void this.noteUnknown('globals', name);
  }

  signature(name: string): Signature | undefined {
    return this.declared.functions.get(name) ?? void this.noteUnknown('functions', name);
  }

  /** Before a name is declared. A local may hide a global. */
  claim(name: string, isLocal = false): void {
    const has = ({ types, functions, globals }: Declarations): boolean =>
      types.has(name) || functions.has(name) || (!isLocal && globals.has(name));
    if (!has(this.declared)) return;
    const { library, isBorrowed } = this.surroundings;
    if (isBorrowed && has(library)) this.report('warning', problem(words.nameOfTheGame, { name }));
    else this.report('error', problem(words.declaredTwice, { name: shown(name) }));
  }

  require(found: JassType, wanted: JassType): void {
    if (!isAssignable(found, wanted))
      this.report('error', problem(words.wrongType, { found: found.name, wanted: wanted.name }));
  }

  /** A script that was not read to its end may declare any name further on. */
  finish({ isCutShort = false } = {}): LineFinding[] {
    if (isCutShort) this.unknown.clear();
    const { lacks, isBorrowed, isModern, former } = this.surroundings;
    const isNewer =
      isBorrowed && (isModern || [...this.unknown.keys()].some((name) => LATER_PATCH_NAMES.test(name)));
    for (const [stored, { kind, line, isLate }] of this.unknown) {
      const [name, isDeclared] = [shown(stored), this.declared[kind].has(stored)];
      const wasOwn = former?.[kind].has(stored) && !ADOPTED_NAMES.test(stored);
      const isGameLike = !wasOwn && mayBeTheGames(kind, stored);
      if (this.excused.has(stored) || (isLate && isDeclared)) continue;
      if (isDeclared) this.report('error', problem(words.usedTooEarly, { name }), line);
      else if (lacks && isGameLike)
        this.report('notChecked', problem(words.nameNotChecked, { name, script: lacks }), line);
      else if (isLate) this.report('warning', problem(words.executesNothing, { name }), line);
      else if (isNewer && isGameLike) this.report('warning', problem(words.needsLaterPatch, { name }), line);
      else this.report('error', problem(words.undeclared, { name }), line);
    }
    return this.findings.sort((a, b) => a.line - b.line);
  }
}
