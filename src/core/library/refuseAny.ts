import type { FileProblem } from '../base/job';
import { ReliquaryError } from '../base/problems';

export function refuseAny(problems: readonly FileProblem[]): void {
  const [first] = problems;
  if (!first) return;
  const error = new ReliquaryError(first.problem);
  throw Object.assign(error, { message: `${first.path}: ${error.message}` });
}
