import { problem } from '../../base/problems';
import { noted, type Check, type Deriver, type Rules } from '../../contracts/rules';
import { placeholdersIn } from '../shared/placeholders';
import { singlePatch } from '../shared/singlePatch';
import { words } from './words';

/** What the compiled tables follow from. */
const COMPILED_FROM = /^data\/(global\/excel\/[^/]+\.(txt|bin)|local\/lng\/\w+\/\w*string\.tbl)$/i;

const compileTables: Deriver = async (snapshot) =>
  snapshot.changes.some(({ from = '', to = '' }) => COMPILED_FROM.test(from) || COMPILED_FROM.test(to))
    ? (await import('./tables/derive')).compileTables(snapshot)
    : { files: [] };

const auditTables: Check = async (snapshot) => (await import('./tables/audit')).auditTables(snapshot);

const attributes: Check = async ({ saving, resolve }) =>
  saving && !saving.onlyChanges && (await resolve('(attributes)')).some(({ isElsewhere }) => !isElsewhere)
    ? [noted(problem(words.diablo2Attributes))]
    : [];

export default {
  derivers: [compileTables],
  following: async (snapshot, paths) => (await import('./tables/following')).compiledAmong(snapshot, paths),
  audits: [auditTables, attributes, singlePatch, placeholdersIn(/string\.tbl$/i)],
} satisfies Rules;
