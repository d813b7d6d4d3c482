import { problem } from '../../base/problems';
import type { Check, Rules } from '../../contracts/rules';
import { placeholdersIn } from '../shared/placeholders';
import { singlePatch } from '../shared/singlePatch';
import { checkScenario } from './audits/scenario';
import { auditTables } from './audits/tables';
import { words } from './audits/words';

const SCENARIO = 'staredit/scenario.chk';

const hasScenario: Check = async ({ game, archiveName, isMap, resolve }) =>
  (isMap || game.signs!.archiveNames!.test(archiveName)) &&
  (await resolve(SCENARIO)).every(({ isElsewhere }) => isElsewhere)
    ? [{ level: 'error', problem: problem(words.noScenario), at: { path: SCENARIO } }]
    : [];

export default {
  audits: [singlePatch, hasScenario, auditTables, placeholdersIn(/^rez\/.*\.tbl$/i)],
  fileChecks: { chk: checkScenario },
  archivesWith: (path) => (/^(sound|music|campaign)\//.test(path) ? ['StarDat.mpq', 'BrooDat.mpq'] : []),
} satisfies Rules;
