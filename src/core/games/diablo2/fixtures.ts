import { refOf, testJob } from '../../../testing/archives';
import { pack, u32 } from '../../../testing/bytes';
import { baseName } from '../../base/paths';
import { buildMpq } from '../../containers/mpq/fixtures';
import { tblOf } from '../../filetypes/tbl/fixtures';
import { resolverOver } from '../../operations/files/openRequest';
import { currentListing, derive } from '../../workspace/deriving';
import { driverOf, openInWorkspace } from '../../workspace/fixtures';
import { facadeOf } from '../../workspace/jobs';
import { diablo2 } from '.';
import rules from './rules';

/** A string table is named with its language, as "eng/string.tbl". */
export const pathOf = (name) => (name.includes('/') ? `data/local/lng/${name}` : `data/global/excel/${name}`);

const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content, 'latin1') : content);
const byPath = (files) => Object.entries(files).map(([name, content]) => [pathOf(name), bytesOf(content)]);

export const archiveOf = (files, fixture = {}) =>
  buildMpq({
    ...fixture,
    files: byPath(files).map(([path, data]) => ({ name: path.replaceAll('/', '\\'), data })),
  });

/** Rows are written with "|" between their cells. */
export const textOf = (...rows) => rows.map((row) => `${row.replaceAll('|', '\t')}\r\n`).join('');

export { tblOf };

/** Finds these files, by name, with no archive around them. */
export const resolverOf = (files) => async (wanted) =>
  byPath(files).flatMap(([path, bytes]) => (path === wanted ? { path, read: async () => bytes } : []));

/** A text table to change by hand. Rows count from 1, as in the grid. */
function sheetOf(bytes) {
  const lines = bytes.toString('latin1').split('\r\n').slice(0, -1);
  const rows = lines.map((line) => line.split('\t'));
  const columnOf = (heading) => rows[0].findIndex((each) => each.toLowerCase() === heading.toLowerCase());
  const set = (row, cells) => {
    for (const [heading, text] of Object.entries(cells)) rows[row][columnOf(heading)] = String(text);
  };
  return {
    rows,
    set,
    get: (row, heading) => rows[row][columnOf(heading)],
    /** The number of the record that a row becomes. */
    recordOf: (row) => rows.slice(1, row).filter(([first]) => first !== 'Expansion').length,
    copy(row, cells = {}, to = rows.length) {
      rows.splice(to, 0, [...rows[row]]);
      set(to, cells);
      return to;
    },
  };
}

/** Opens a patch, and the game's other archives beside it. Each is bytes, or files by name. */
export async function openMod(content, others = {}) {
  const packed = (each) => (each instanceof Uint8Array ? each : archiveOf(each));
  const driver = await openInWorkspace(packed(content), { name: 'patch_d2.mpq' });
  const { workspace, opened } = driver;
  await driver.call('configure', { settings: { game: 'diablo2' } });
  for (const [name, each] of Object.entries(others))
    driverOf(workspace, await facadeOf(workspace).open({ ref: refOf(packed(each)), name }, testJob()));
  const locate = workspace.locator(opened.id);
  const [resolve, original, before] = [undefined, 'original', 'before'].map((version) =>
    resolverOver((wanted) => locate(wanted, version)),
  );
  const readFrom = (source) => async (name) => {
    const [file] = await source(pathOf(name));
    return file && Buffer.from(await file.read());
  };
  const put = (files) => driver.add(Object.fromEntries(byPath(files)));
  const changes = async () =>
    (await currentListing(workspace, opened.id)).items.filter(({ change }) => change);
  return {
    ...driver,
    put,
    resolve,
    original: readFrom(original),
    remove: async (name) => (
      await resolve(pathOf(name)),
      driver.edit({ kind: 'delete', files: [driver.idOf(pathOf(name))] })
    ),
    /** Gives what `change` gives. */
    async change(table, change) {
      const sheet = sheetOf(await readFrom(resolve)(`${table}.txt`));
      const result = change(sheet);
      await put({ [`${table}.txt`]: sheet.rows.map((cells) => `${cells.join('\t')}\r\n`).join('') });
      return result;
    },
    findings: () => derive(workspace, opened),
    /** By name, in lower case. */
    async derived() {
      const names = (await changes())
        .filter(({ id }) => opened.isDerived(id))
        .map(({ path }) => baseName(path).toLowerCase());
      return Object.fromEntries(
        await Promise.all(names.sort().map(async (name) => [name, await readFrom(resolve)(name)])),
      );
    },
    async audit() {
      const pending = (await changes()).map(({ id, path }) => ({
        from: path,
        to: path,
        content: opened.isDerived(id) ? 'derived' : 'replaced',
      }));
      const snapshot = {
        game: diablo2,
        archiveName: opened.name,
        changes: pending,
        resolve,
        original,
        before,
        ...testJob(),
      };
      return (await Promise.all(rules.audits.map((audit) => audit(snapshot)))).flat();
    },
  };
}

/** One line for each, such as "warning deadLink armor.txt 3 type". */
export const summaries = (findings) =>
  findings.map(({ level, problem, at }) =>
    [level, problem.code, at && baseName(at.path).toLowerCase(), at?.row, at?.column]
      .filter(Boolean)
      .join(' '),
  );

const FUZZED = {
  'skills.txt': textOf(
    'skill|range|calc1|reqlevel',
    'Jab|h2h|"min(lvl,skill(\'Jab\'.blvl))"|1',
    'Expansion|||',
    'Hop|none|(lvl>1)?2^3:-4|6',
  ),
  'cubemain.txt': textOf('input 1|output|mod 1 min', '"any,mag,qty=3"|"usetype,pre=4,sock=2"|-1'),
  'monstats2.txt': textOf('Id|HDv', 'imp|"lit,med"'),
};
const AROUND = {
  ...FUZZED,
  'npc.bin': pack(u32(1), new Uint8Array(76)),
  'skillcalc.bin': pack(u32(2), 'lvl blvl'),
  'compcode.bin': pack(u32(2), 'lit med '),
};

/** The compiler and the audit turn errors into findings, so a fault of theirs shows as one. */
export const fuzzTargets = () =>
  Object.entries(FUZZED).map(([name, text]) => ({
    name: `diablo2/${name}`,
    bytes: new Uint8Array(bytesOf(text)),
    async run(bytes) {
      const changes = [{ from: pathOf(name), to: pathOf(name), content: 'replaced' }];
      const snapshot = {
        changes,
        before: resolverOf(AROUND),
        resolve: resolverOf({ ...AROUND, [name]: bytes }),
        ...testJob(),
      };
      const { findings } = await rules.derivers[0](snapshot);
      const fault = [...findings, ...(await rules.audits[0](snapshot))].find(
        ({ problem }) => problem.code === 'unexpected',
      );
      if (fault) throw new Error(fault.problem.values.detail);
    },
  }));
