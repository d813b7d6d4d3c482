import { type Problem, ReliquaryError } from '../../base/problems';

/** Protectors damage what the game does not need, so one bad part must not hide the others. */
export async function optionalPart<Part>(
  problems: Problem[],
  read: () => Part | Promise<Part>,
): Promise<Part | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof ReliquaryError)) throw error;
    problems.push(error.problem);
    return undefined;
  }
}
