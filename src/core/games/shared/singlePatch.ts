import { problem } from '../../base/problems';
import type { SavePlan } from '../../contracts/writer';
import { words } from './words';

/** For a game that loads one patch archive, under the name that its official patch has. */
export default function explainSinglePatch({ game, options, review }: SavePlan): void {
  if (options.onlyChanges) review.notes.push(problem(words.singlePatch, { name: game.patchNames![0] }));
}
