import type { Rules } from '../../contracts/rules';
import { singlePatch } from '../shared/singlePatch';

export default { checks: [singlePatch] } satisfies Rules;
