import { baseName } from '../../base/paths';
import { problem } from '../../base/problems';
import type { SavePlan } from '../../contracts/writer';
import { isLoadedEarly } from './archiveNames';
import { words } from './words';

export default function advise({ options, review }: SavePlan): void {
  const name = baseName(options.fileName);
  if (isLoadedEarly(name)) return;
  // Under any other name it is plainly a working copy.
  const isMeantToLoad = options.onlyChanges || /^patch/i.test(name);
  (isMeantToLoad ? review.warnings : review.notes).push(problem(words.wowPatchName, { name }));
}
