import { problem } from '../../base/problems';
import type { SavePlan } from '../../contracts/writer';
import { words } from './words';

export default function advise({ options, review }: SavePlan): void {
  if (options.onlyChanges) review.notes.push(problem(words.patchNameIsGuess));
}
