import { problem } from '../../base/problems';
import { noted, type Check, type Rules } from '../../contracts/rules';
import { words } from './words';

const patchName: Check = ({ saving }) =>
  saving?.onlyChanges ? [noted(problem(words.patchNameIsGuess))] : [];

export default { audits: [patchName] } satisfies Rules;
