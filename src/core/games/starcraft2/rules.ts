import { problem } from '../../base/problems';
import { noted, type Check, type Rules } from '../../contracts/rules';
import { words } from './words';

const dependency: Check = ({ saving }) => (saving?.onlyChanges ? [noted(problem(words.dependency))] : []);

export default { audits: [dependency] } satisfies Rules;
