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

type ValuesOf<Code extends ProblemCode> = [Placeholders<(typeof problemText)[Code]>] extends [never]
  ? []
  : [values: Record<Placeholders<(typeof problemText)[Code]>, string | number>];

/** An error, warning or oddity as plain data, so that it can cross threads and be translated later. */
export interface Problem {
  code: ProblemCode;
  values: Record<string, string | number>;
}

export function problem<Code extends ProblemCode>(code: Code, ...[values]: ValuesOf<Code>): Problem {
  return { code, values: values ?? {} };
}

export function fillIn(template: string, { values }: Pick<Problem, 'values'>): string {
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (whole, name: string) => values[name]?.toLocaleString('en') ?? whole,
  );
}

export function inEnglish(found: Problem): string {
  return fillIn(problemText[found.code], found);
}

export class ReliquaryError extends Error {
  constructor(readonly problem: Problem) {
    super(inEnglish(problem));
    this.name = 'ReliquaryError';
  }
}

export function fail<Code extends ProblemCode>(code: Code, ...values: ValuesOf<Code>): never {
  throw new ReliquaryError(problem(code, ...values));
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
