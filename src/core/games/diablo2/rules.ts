import { problem } from '../../base/problems';
import { noted, type Check, type Rules } from '../../contracts/rules';
import { singlePatch } from '../shared/singlePatch';
import { words } from './words';

const TABLE = /^data\/global\/excel\/[^/]+\.txt$/i;

const textTables: Check = ({ changes }) =>
  changes.some(({ to = '', content }) => content && TABLE.test(to)) ? [noted(problem(words.diablo2Txt))] : [];

const attributes: Check = async ({ saving, resolve }) =>
  saving && !saving.onlyChanges && (await resolve('(attributes)')).some(({ isElsewhere }) => !isElsewhere)
    ? [noted(problem(words.diablo2Attributes))]
    : [];

export default { checks: [textTables, attributes, singlePatch] } satisfies Rules;
