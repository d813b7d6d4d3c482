import type { Problem } from '../../base/problems';

/** Something that can be read in more than one way. */
export interface Question {
  /** Stays the same when the files are planned again. */
  key: string;
  title: Problem;
  options: { value: string; label: Problem }[];
  /** Absent where nothing but the user can decide. */
  chosen?: string;
  /** Why nothing is done while none is chosen. */
  refusal: Problem;
}

/** The chosen values, by the questions' keys. */
export type Answers = Readonly<Record<string, string | undefined>>;

export interface Option<Meaning> {
  value: string;
  label: Problem;
  meaning: Meaning;
}

/** The user's answer counts where there is one, and else the `preferred` meaning. */
export function decide<Meaning>(
  about: Pick<Question, 'key' | 'title' | 'refusal'>,
  options: readonly Option<Meaning>[],
  preferred: Meaning | undefined,
  answers: Answers,
): { question: Question; meaning?: Meaning; isAnswered: boolean } {
  const answered = options.find(({ value }) => value === answers[about.key]);
  const chosen = answered ?? options.find(({ meaning }) => meaning === preferred);
  return {
    question: {
      ...about,
      options: options.map(({ value, label }) => ({ value, label })),
      chosen: chosen?.value,
    },
    meaning: chosen?.meaning,
    isAnswered: answered !== undefined,
  };
}
