import { problem } from '../../base/problems';
import type { SavePlan } from '../../contracts/writer';

export default function advise({ options, review }: SavePlan): void {
  if (options.onlyChanges && !/^DataEx\.gdf$/i.test(options.fileName))
    review.notes.push(problem('gdfPatchName'));
}
