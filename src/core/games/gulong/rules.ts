import { extensionOf, pathKey, withoutExtension } from '../../base/paths';
import { problem } from '../../base/problems';
import { noted, type Check, type Finding, type Rules } from '../../contracts/rules';
import { words } from './words';

/** Asked for X.tga, the game looks for X.pic first. */
const hiddenPictures: Check = async ({ changes, saving, resolve, original }) => {
  const changed = new Set(changes.flatMap(({ to }) => (to ? pathKey(to) : [])));
  const findings: Finding[] = [];
  for (const { to: name = '' } of changes) {
    const other = `${withoutExtension(name)}.pic`;
    if (extensionOf(name) !== 'tga' || changed.has(pathKey(other))) continue;
    // A patch archive takes nothing away from the one under it.
    if ((await (saving?.onlyChanges ? original : resolve)(other)).length > 0)
      findings.push({ level: 'error', problem: problem(words.picHidesTga, { name, other }) });
  }
  return findings;
};

const patchName: Check = ({ saving }) => [
  ...(saving?.onlyChanges && !/^DataEx\.gdf$/i.test(saving.fileName)
    ? [noted(problem(words.gdfPatchName))]
    : []),
  ...(saving ? [noted(problem(words.readPatch))] : []),
];

export default { audits: [hiddenPictures, patchName] } satisfies Rules;
