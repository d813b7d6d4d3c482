// The game's own tables: values that crash it, and numbers that lead past the end of another file.
import { baseName } from '../../../base/paths';
import { problem, type Problem } from '../../../base/problems';
import type { RelatedFile } from '../../../contracts/fileType';
import { warned, type Check, type Finding, type Snapshot } from '../../../contracts/rules';
import { datLayoutOf, readValue } from '../../../filetypes/starcraft-dat/layouts';
import { optionalPart } from '../../shared/optionalPart';
import { words } from './words';

const [NAMES, ICONS] = ['rez/stat_txt.tbl', 'unit/cmdbtns/cmdicons.grp'];

/** By table: each target, and the columns that count its rows. A target without a folder is a table. */
const LINKS: Record<string, Record<string, string>> = {
  units: {
    flingy: 'flingy',
    units: 'subunit1 subunit2 infestation',
    images: 'constructionImage',
    orders: 'computerIdle humanIdle returnToIdle attackUnit attackMove',
    weapons: 'groundWeapon airWeapon',
    upgrades: 'armorUpgrade',
    sfxdata: 'readySound whatFirst whatLast annoyedFirst annoyedLast yesFirst yesLast',
    portdata: 'portrait',
  },
  weapons: { [NAMES]: 'label errorText', [ICONS]: 'icon', flingy: 'flingy', upgrades: 'upgrade' },
  upgrades: { [NAMES]: 'label', [ICONS]: 'icon' },
  techdata: { [NAMES]: 'label', [ICONS]: 'icon' },
  flingy: { sprites: 'sprite' },
  sprites: { images: 'image' },
  images: {
    'arr/images.tbl':
      'grp shieldOverlay attackOverlay damageOverlay specialOverlay landingOverlay liftOffOverlay',
  },
  sfxdata: { 'arr/sfxdata.tbl': 'file' },
  portdata: { 'arr/portdata.tbl': 'idle talking' },
  mapdata: { 'arr/mapdata.tbl': 'file' },
  orders: { [NAMES]: 'label', [ICONS]: 'icon', weapons: 'weapon', techdata: 'tech', orders: 'obscuredOrder' },
};
/** The number after their last row stands for none. */
const HAVE_NONE = ['units', 'orders', 'weapons', 'upgrades', 'techdata'];
/** So does this, for an icon or a portrait. */
const NO_PICTURE = 0xffff;
const [LONGEST_SIGHT, SUBUNIT_FLAG, PORTRAITS] = [11, 0x10, 110];

/** Undefined where the file does not store that cell. */
type Cells = (row: number, column: string) => number | undefined;

interface Crash {
  cause: Problem;
  /** The nearest value that is safe. */
  safe?: number;
}

type CrashRule = (value: number, cells: Cells) => Crash | false;

const takesTime: CrashRule = (value) => value === 0 && { cause: problem(words.zeroTime), safe: 1 };

const CRASHES: Record<string, Record<string, CrashRule>> = {
  units: {
    sight: (value) =>
      value > LONGEST_SIGHT && {
        cause: problem(words.sightTooLong, { value, limit: LONGEST_SIGHT }),
        safe: LONGEST_SIGHT,
      },
    buildTime: takesTime,
    subunit1: (value, cells) =>
      !((cells(value, 'flags') ?? SUBUNIT_FLAG) & SUBUNIT_FLAG) && {
        cause: problem(words.noSubunit, { value }),
      },
    portrait: (value) =>
      value >= PORTRAITS &&
      value < 2 * PORTRAITS && { cause: problem(words.talkingPortrait, { value }), safe: value - PORTRAITS },
  },
  weapons: { cooldown: takesTime },
  upgrades: { time: takesTime },
  techdata: { time: takesTime },
};

const pathOf = (target: string): string => (target.includes('/') ? target : `arr/${target}.dat`);

/** Undefined for a table of another size, which an extender may have given more rows. */
async function cellsOf(name: string, file?: RelatedFile): Promise<Cells | undefined> {
  const [{ size, columns }, bytes] = [datLayoutOf(name), file && (await optionalPart([], file.read))];
  const byName = new Map(columns.map((column) => [column.name, column]));
  return bytes?.length === size ? (row, column) => readValue(bytes, byName.get(column)!, row) : undefined;
}

/** The greatest number that leads to a row. Infinity where the file does not tell, and undefined where it is not open. */
async function lastIndexOf(target: string, file?: RelatedFile): Promise<number | undefined> {
  if (!target.includes('/'))
    return file && !(await cellsOf(target, file))
      ? Infinity
      : datLayoutOf(target).rowCount - (HAVE_NONE.includes(target) ? 0 : 1);
  if (!file) return undefined;
  // Both begin with their count. Strings are numbered from 1.
  const [low, high] = (await optionalPart([], () => file.readStart(2))) ?? [];
  return high === undefined ? Infinity : low + 256 * high - (target === ICONS ? 1 : 0);
}

async function auditTable(name: string, { resolve, before }: Snapshot): Promise<Finding[]> {
  const targets = Object.keys(LINKS[name]);
  const [file, ...targetFiles] = await Promise.all(
    [name, ...targets].map(async (each) => (await resolve(pathOf(each))).at(0)),
  );
  const isOwn = (each?: RelatedFile): boolean => each !== undefined && !each.isElsewhere;
  const cells = [file, ...targetFiles].some(isOwn) && (await cellsOf(name, file));
  if (!file || !cells) return [];
  const { rowCount, columns } = datLayoutOf(name);
  const findings = new Map<string, Finding>();
  function judge(column: string, rule: (value: number, row: number) => Finding | false): void {
    for (let row = 0; row < rowCount; row++) {
      const value = (cells as Cells)(row, column);
      const finding = value !== undefined && rule(value, row);
      if (finding)
        findings.set(`${row} ${column}`, { ...finding, at: { path: file!.path, row: row + 1, column } });
    }
  }

  for (const [index, target] of targets.entries()) {
    if (!isOwn(file) && !isOwn(targetFiles[index])) continue;
    const [last, other] = [await lastIndexOf(target, targetFiles[index]), baseName(pathOf(target))];
    const mayBeBlank = target === ICONS || target === 'portdata';
    for (const column of LINKS[name][target].split(' '))
      judge(column, (value) => {
        if (value <= (last ?? 0) || (mayBeBlank && value === NO_PICTURE)) return false;
        return last === undefined
          ? { level: 'notChecked', problem: problem(words.indexUnchecked, { value, other }) }
          : warned(problem(words.indexPastEnd, { value, other }));
      });
  }

  const former = await cellsOf(name, (await before(pathOf(name)))[0]);
  for (const [column, rule] of Object.entries(isOwn(file) ? (CRASHES[name] ?? {}) : {}))
    judge(column, (value, row) => {
      const crash = rule(value, cells);
      if (!crash) return false;
      // The game's own tables have such values, in rows that it never uses.
      const isNew = former && !rule(former(row, column)!, former);
      const cell = {
        row,
        column: columns.findIndex((each) => each.name === column) + 1,
        text: String(crash.safe),
      };
      return {
        level: isNew ? 'error' : 'warning',
        problem: crash.cause,
        fix:
          crash.safe === undefined
            ? undefined
            : {
                label: problem(words.setValue, { value: crash.safe }),
                edit: { kind: 'table', cells: [cell] },
              },
      };
    });
  return [...findings.values()];
}

export const auditTables: Check = async (snapshot) =>
  (await Promise.all(Object.keys(LINKS).map((name) => auditTable(name, snapshot)))).flat();
