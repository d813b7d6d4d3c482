import type { Rules } from '../../contracts/rules';
import { singlePatch } from '../shared/singlePatch';

export default { audits: [singlePatch] } satisfies Rules;
