import { templateOf, type Language, type Wording } from '../wording';
import { assetProblems } from './assets';
import { codecProblems } from './codecs';
import { nameProblems } from './names';
import { readingProblems } from './reading';
import { remoteProblems } from './remote';
import { writingProblems } from './writing';

/** The English wording of everything the core can object to. Other languages are keyed by the same codes. */
export const problemText = {
  ...readingProblems,
  ...remoteProblems,
  ...codecProblems,
  ...writingProblems,
  ...nameProblems,
  ...assetProblems,
} as const;

export type ProblemCode = keyof typeof problemText;

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** A code of the shared catalog, or the words of a part that has its own. */
type Cause = ProblemCode | Wording;

type PlaceholdersOf<Of extends Cause> = Placeholders<
  Of extends ProblemCode ? (typeof problemText)[Of] : Of[0]
>;

type ValuesOf<Of extends Cause> = [PlaceholdersOf<Of>] extends [never]
  ? []
  : [values: Record<PlaceholdersOf<Of>, string | number>];

/** An error, warning or oddity as plain data, so that it can cross threads and be translated later. */
export type Problem = { values: Record<string, string | number> } & (
  { code: ProblemCode } | { code: 'worded'; wording: Wording }
);

export function problem<Of extends Cause>(cause: Of, ...[values]: ValuesOf<Of>): Problem {
  const filled = values ?? {};
  return typeof cause === 'string'
    ? { code: cause, values: filled }
    : { code: 'worded', wording: cause, values: filled };
}

export function fillIn(template: string, { values }: Pick<Problem, 'values'>): string {
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (whole, name: string) => values[name]?.toLocaleString('en') ?? whole,
  );
}

/** `catalog` has that language's text for each code. */
export function inLanguage(found: Problem, language: Language, catalog: Record<ProblemCode, string>): string {
  const template =
    found.code === 'worded' ? templateOf(found.wording, language, found.values.count) : catalog[found.code];
  return fillIn(template, found);
}

export function inEnglish(found: Problem): string {
  return inLanguage(found, 'en', problemText);
}

export class ReliquaryError extends Error {
  constructor(readonly problem: Problem) {
    super(inEnglish(problem));
    this.name = 'ReliquaryError';
  }
}

export function fail<Of extends Cause>(cause: Of, ...values: ValuesOf<Of>): never {
  throw new ReliquaryError(problem(cause, ...values));
}

/** Anything that is not one of our errors is a fault of ours, and is reported as such. */
export function toProblem(error: unknown): Problem {
  return error instanceof ReliquaryError ? error.problem : problem('unexpected', { detail: String(error) });
}

/** Faults of the file as a whole or of the machine. Going on to the next entry would not help. */
const FATAL_CODES = new Set(['sourceChanged', 'workerDied', ...Object.keys(remoteProblems)]);

/** What is wrong with one entry or header. Anything that should end the whole job is thrown again. */
export function toLocalProblem(error: unknown): Problem {
  const found = toProblem(error);
  if (FATAL_CODES.has(found.code) || isAbort(error)) throw error;
  return found;
}

export function isAbort(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}
