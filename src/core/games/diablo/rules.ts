import { problem } from '../../base/problems';
import { noted, type Check, type Rules } from '../../contracts/rules';
import { singlePatch } from '../shared/singlePatch';
import { words } from './words';

const devilutionX: Check = ({ saving }) =>
  saving && (saving.onlyChanges || /^(patch_|hfopt)/i.test(saving.fileName))
    ? [noted(problem(words.devilutionX))]
    : [];

export default { audits: [singlePatch, devilutionX] } satisfies Rules;
