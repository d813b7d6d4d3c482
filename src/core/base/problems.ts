import { templateOf, type Language, type NamedWording, type Wording } from './wording';
import { words } from './words';

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type ValuesOf<Cause extends NamedWording> = [Placeholders<Cause[0]>] extends [never]
  ? []
  : [values: Record<Placeholders<Cause[0]>, string | number>];

/** An error, warning or oddity as plain data, so that it can cross threads and be translated later. */
export interface Problem {
  /** Its key in `words.ts`, which no other problem of the core has. */
  code: string;
  wording: Wording;
  values: Record<string, string | number>;
}

export function problem<Cause extends NamedWording>(cause: Cause, ...[values]: ValuesOf<Cause>): Problem {
  return { code: cause.code, wording: cause, values: values ?? {} };
}

export function fillIn(template: string, values: Problem['values']): string {
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (whole, name: string) => values[name]?.toLocaleString('en') ?? whole,
  );
}

export function inLanguage({ wording, values }: Problem, language: Language): string {
  return fillIn(templateOf(wording, language, values.count), values);
}

export const inEnglish = (found: Problem): string => inLanguage(found, 'en');

/** Two sentences as one problem, which keeps the code and the values of the first. */
export function followedBy(first: Problem, second: Problem): Problem {
  const both = (language: Language, space = ''): string =>
    inLanguage(first, language) + space + inLanguage(second, language);
  return { ...first, wording: [both('en', ' '), both('zh-Hans'), both('zh-Hant')] };
}

export class ReliquaryError extends Error {
  constructor(readonly problem: Problem) {
    super(inEnglish(problem));
    this.name = 'ReliquaryError';
  }
}

export function fail<Cause extends NamedWording>(cause: Cause, ...values: ValuesOf<Cause>): never {
  throw new ReliquaryError(problem(cause, ...values));
}

/** Throws the reason, if there is one. */
export function refuse(reason: Problem | undefined): void {
  if (reason) throw new ReliquaryError(reason);
}

/** Anything that is not one of our errors is a fault of ours, and is reported as such. */
export function toProblem(error: unknown): Problem {
  return error instanceof ReliquaryError
    ? error.problem
    : problem(words.unexpected, { detail: String(error) });
}

/** Faults of the file as a whole, its server or the machine. Going on to the next entry would not help. */
const FATAL_CODES = new Set<string>([
  'sourceChanged',
  'workerDied',
  'writeFailed',
  'urlNotFound',
  'httpStatus',
  'connectionDropped',
  'remoteChanged',
  'wrongRange',
] satisfies (keyof typeof words)[]);

/** What is wrong with one entry or header. Anything that should end the whole job is thrown again. */
export function toLocalProblem(error: unknown): Problem {
  const found = toProblem(error);
  if (FATAL_CODES.has(found.code) || isAbort(error)) throw error;
  return found;
}

export function isAbort(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}
