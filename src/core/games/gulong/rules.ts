import { problem } from '../../base/problems';
import { noted, type Check, type Rules } from '../../contracts/rules';
import { placeholdersIn } from '../shared/placeholders';
import { derivePics, hiddenPictures } from './hiddenPictures';
import { checkTable, lostHeadings } from './tables';
import { words } from './words';

const patchName: Check = ({ saving }) => [
  ...(saving?.onlyChanges && !/^DataEx\.gdf$/i.test(saving.fileName)
    ? [noted(problem(words.gdfPatchName))]
    : []),
  ...(saving ? [noted(problem(words.readPatch))] : []),
];

export default {
  derivers: [derivePics],
  audits: [hiddenPictures, lostHeadings, patchName, placeholdersIn(/(^|\/)localization\.csv$/i)],
  fileChecks: { csv: checkTable },
} satisfies Rules;
