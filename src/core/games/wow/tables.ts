import { toByteString, viewOf } from '../../base/bytes';
import { baseName, pathKey } from '../../base/paths';
import { problem } from '../../base/problems';
import type { RelatedFile } from '../../contracts/fileType';
import { warned, type Check, type FileCheck, type Finding, type Snapshot } from '../../contracts/rules';
import { readDbc } from '../../filetypes/dbc/file';
import { originalName } from '../shared/loadRanks';
import { optionalPart } from '../shared/optionalPart';
import { isLoadedEarly, isModPatch } from './archiveNames';
import { moddedPaths } from './patches';
import { words } from './words';

/** Their first column is no id. */
const WITHOUT_IDS =
  /^(gt|charbaseinfo|charvariations|characterfacialhairstyles|itemsubclass|paperdollitemframe)/i;
/** An update keeps its files under "base" or a locale. */
const TABLE_FOLDER = /^((base|[a-z]{4})\/)?dbfilesclient\/[^/]+$/;
const SHAPE_BYTES = 16;

export const repeatedIds: FileCheck = async (bytes, context) => {
  const file = readDbc(bytes);
  const { rowCount, rowSize, records } = file;
  if (rowSize < 4 || WITHOUT_IDS.test(baseName(context.path))) return [];
  const [view, seen, repeats] = [viewOf(records), new Set<number>(), new Map<number, number>()];
  for (let row = 0; row < rowCount; row++) {
    const id = view.getInt32(row * rowSize, true);
    if (seen.has(id)) repeats.set(row, id);
    seen.add(id);
  }
  // Where most rows repeat, the column is something else.
  if (repeats.size === 0 || repeats.size > rowCount / 2) return [];
  const [{ name: column }] = (await (await import('../../filetypes/dbc/format')).columnsOf(file, context))
    .fields;
  return Array.from(repeats, ([row, id]) => ({
    ...warned(problem(words.idRepeats, { id: String(id) })),
    at: { path: context.path, row: row + 1, column },
  }));
};

/** What the client compares with its own build's. */
async function shapeOf(
  file?: RelatedFile,
): Promise<{ format: string; fields: number; size: number } | undefined> {
  const head = file && (await optionalPart([], () => file.readStart(SHAPE_BYTES)));
  const format = head?.length === SHAPE_BYTES ? toByteString(head.subarray(0, 4)) : '';
  if (!/^WDB[C2]$/.test(format)) return undefined;
  return { format, fields: viewOf(head!).getUint32(8, true), size: viewOf(head!).getUint32(12, true) };
}

async function auditTable(
  path: string,
  isChanged: boolean,
  snapshot: Snapshot,
): Promise<Omit<Finding, 'at'> | undefined> {
  const { otherArchives, resolve, original, elsewhere } = snapshot;
  const [[other], [former]] = await Promise.all([elsewhere(path), isChanged ? original(path) : []]);
  if (!TABLE_FOLDER.test(pathKey(path)))
    return former ? undefined : warned(problem(words.tableMisplaced, { name: baseName(path) }));
  const isStock = (name = ''): boolean => isLoadedEarly(originalName(name)) && !isModPatch(name);
  const model = isStock(other?.archiveName) ? other : (former ?? other);
  if (!model) {
    const hasStockTables = otherArchives.some((name) => /^(dbc\.|locale-)/i.test(originalName(name)));
    return hasStockTables ? undefined : { level: 'notChecked', problem: problem(words.shapeUnchecked) };
  }
  const [found, wanted] = await Promise.all([(await resolve(path))[0], model].map(shapeOf));
  if (!found || !wanted || JSON.stringify(found) === JSON.stringify(wanted)) return undefined;
  const values = {
    ...found,
    wantedFormat: wanted.format,
    wantedFields: wanted.fields,
    wantedSize: wanted.size,
  };
  // Another mod's table may be the one that is wrong.
  return {
    level: model === other && !isStock(other.archiveName) ? 'warning' : 'error',
    problem: problem(words.shapeChanged, values),
  };
}

export const auditTables: Check = async (snapshot) => {
  const findings = Array.from(await moddedPaths(snapshot, /\.(dbc|db2)$/i), async ([path, isChanged]) => {
    const finding = await auditTable(path, isChanged, snapshot);
    return finding ? { ...finding, at: { path } } : [];
  });
  return (await Promise.all(findings)).flat();
};
