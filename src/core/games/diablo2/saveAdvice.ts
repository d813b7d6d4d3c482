import { problem } from '../../base/problems';
import type { SavePlan } from '../../contracts/writer';
import { specialFile } from '../../containers/shared/writing/listing';
import explainSinglePatch from '../shared/singlePatch';
import { words } from './words';

const TABLE = /^data\/global\/excel\/[^/]+\.txt$/i;

export default function advise(plan: SavePlan): void {
  const { files, review } = plan;
  if (files.some((file) => file.content && TABLE.test(file.path)))
    review.notes.push(problem(words.diablo2Txt));
  if (specialFile(plan, '(attributes)')) review.notes.push(problem(words.diablo2Attributes));
  explainSinglePatch(plan);
}
