import { pathKey } from '../../../base/paths';
import { problem, toLocalProblem, type Problem } from '../../../base/problems';
import type { Check, Finding, Snapshot } from '../../../contracts/rules';
import { LAYOUTS, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { words as binWords } from '../../../filetypes/diablo2-bin/words';
import { layoutsOf, schemaNamed, targetOf } from '../tableSchema';
import { reportDeadLink } from './cellContext';
import { compareWithOriginal } from './comparisons';
import { keyOf } from './indexes';
import { hasHeadingsOf, staleRowsOf } from './patchTable';
import { TableFiles } from './tableFiles';
import { TABLE_RULES, type TableAudit, type TableRule } from './tableRules';
import { archivesWith, binPath, TableSet, textPath } from './tableSet';
import { words } from './words';

/** What the stock tables write where a code is wanted and there is no item. */
const NO_ITEM = ['', '0', 'xxx', 'non'];
const SERVER_TABLES = ['cubeserver', 'runessrv'].flatMap((name) => [textPath(name), binPath(name)]);
const LINKED_TO = new Set([...LAYOUTS.values()].flatMap(({ fields }) => fields.map(({ target }) => target)));

const shape: TableRule = ({ text, report, reportAt }) => {
  if (!text.isPlain) report('warning', problem(words.notPlainText));
  for (const row of text.raggedRows) reportAt('warning', problem(words.raggedRow), { row });
};

/** What the compiler makes of each cell. */
const cells: TableRule = async ({ name, tables, report }) => {
  for (const layout of layoutsOf(name)) {
    const { faults, unknowns } = (await tables.compiled(layout))!;
    for (const { row, heading, problem: fault } of faults) report('warning', fault, row, heading);
    for (const { row, field, value } of unknowns.filter((each) => each.value.key !== '')) {
      const say = (level: Finding['level'], found: Problem): void => report(level, found, row, field.heading);
      const id = field.kind === 'link' ? await tables.recall(value, layout) : undefined;
      if (id === undefined) say('notChecked', await tables.whyUnknown(value));
      else if (id < 0) reportDeadLink(value.key, [value.target], { report: (dead) => say('warning', dead) });
    }
  }
};

/** Codes and string keys that are stored as they are, and looked up while the game runs. */
const laterLinks: TableRule = async ({ name, text, original, tables, report }) => {
  const fields = layoutsOf(name).flatMap((layout) => layout.fields);
  for (const { kind, target, heading } of fields) {
    if (!target || (kind !== 'text' && kind !== 'code')) continue;
    const { find, gap, foreign } = await tables.index(target);
    const formerKeys = new Set(original?.cells(heading));
    let hasUnchecked = false;
    for (const [row, key] of text.cells(heading)?.entries() ?? []) {
      const id = (kind === 'code' ? NO_ITEM.includes(key) : key === '')
        ? 0
        : (find(key) ?? foreign?.get(key));
      if (id === -1)
        reportDeadLink(key, [target], { report: (dead) => report('warning', dead, row, heading) });
      // Hundreds of stock names cannot be looked up with the patch alone, so those get one finding together.
      else if (id === undefined && formerKeys.has(key)) hasUnchecked = true;
      else if (id === undefined) report('notChecked', await tables.whyUnknown({ target, key }), row, heading);
    }
    if (hasUnchecked)
      report(
        'notChecked',
        problem(words.columnUnchecked, { file: gap!.file, archives: archivesWith(gap!.file) }),
        undefined,
        heading,
      );
  }
};

/** Of rows with one key, links reach only the first. */
const repeatedKeys: TableRule = async ({ name, text, tables, report }) => {
  const isItem = targetOf('items')!.tables.includes(name);
  const { column, by, tables: sources } = targetOf(isItem ? 'items' : name)!;
  // A sequence has a row for each step, and the stock Rainbow Facets share their name.
  if (
    name === 'monseq' ||
    name === 'uniqueitems' ||
    (by === 'code' && !LINKED_TO.has(isItem ? 'items' : name))
  )
    return;
  const earlier = await Promise.all(
    sources.slice(0, sources.indexOf(name)).map((source) => tables.text(source)),
  );
  const seen = new Set(earlier.flatMap((other) => other?.cells(column) ?? []).map((cell) => keyOf(cell, by)));
  const keys = text.cells(column) ?? [];
  const lastNamed = keys.findLastIndex(Boolean);
  keys.forEach((cell, row) => {
    const key = keyOf(cell, by);
    const matters = cell !== '' || (by === 'name' && row < lastNamed);
    if (seen.has(key) && matters)
      report(
        'warning',
        problem(by === 'name' ? words.repeatedName : words.repeatedKey, { name: cell }),
        row,
        column,
      );
    seen.add(key);
  });
};

/** The game reads the records, whatever the text says. */
const staleRecords: TableRule = async ({ name, text, original, tables, report }) => {
  for (const layout of layoutsOf(name)) {
    const { mismatch, stale } = (await tables.proof(layout)) ?? {};
    const values = { name: `${layout.name}.bin` };
    const count = (await tables.records(layout))?.count;
    if (mismatch)
      report(
        original && original.rows.length !== text.rows.length ? 'error' : 'warning',
        problem(words.rowsNotCompiled, values),
      );
    for (const [row, fields] of stale ?? []) {
      const comparable = original?.rows.length === count ? original : undefined;
      const edit =
        comparable && fields.find(({ heading }) => comparable.cell(row, heading) !== text.cell(row, heading));
      report(
        edit ? 'error' : 'warning',
        problem(words.cellNotCompiled, values),
        row,
        (edit ?? fields[0]).heading,
      );
    }
  }
};

/** A save that says "compiled" must not hide that earlier edits, perhaps of another table, never were. */
const keptRecords: TableRule = async ({ name, tables, report }) => {
  for (const layout of layoutsOf(name)) {
    if ((await tables.files.find(binPath(layout.name)))?.isElsewhere) continue;
    const proof = await tables.proof(layout);
    if (proof && (proof.mismatch || staleRowsOf(proof).length > 0))
      report('warning', problem(words.staleKept, { name: `${layout.name}.bin` }));
  }
};

async function auditTable(
  name: string,
  tables: TableSet,
  isOlderGame: boolean,
  ofRecords: TableRule[],
): Promise<Finding[]> {
  const path = await tables.files.spelling(textPath(name));
  const findings: Finding[] = [];
  const reportAt: TableAudit['reportAt'] = (level, found, at) =>
    void findings.push({ level, problem: found, at: { path, ...at } });
  const unchecked = (reason: Problem): Finding[] => [{ level: 'notChecked', problem: reason, at: { path } }];
  if (isOlderGame) return unchecked(problem(words.olderGame));
  try {
    const text = (await tables.text(name))!;
    const isOwnLayout = async (layout: Layout): Promise<boolean> =>
      (await tables.proof(layout))?.mismatch === 'layout';
    for (const layout of layoutsOf(name)) {
      if (!(await isOwnLayout(layout))) continue;
      const values = { name: `${layout.name}.bin` };
      const [now, then] = await Promise.all([tables, tables.before].map((each) => each.records(layout)));
      if (now!.fits || !then?.fits) return unchecked(problem(binWords.otherRecords, values));
      const at = { path: await tables.files.spelling(binPath(layout.name)) };
      return [{ level: 'warning', problem: problem(words.recordsSpoilt, values), at }];
    }
    // Every column of it would be reported as gone.
    if (!layoutsOf(name).some((layout) => hasHeadingsOf(layout, text)))
      return [{ level: 'error', problem: problem(words.notATable), at: { path } }];
    const audit: TableAudit = {
      name,
      text,
      original: await tables.before.text(name),
      schema: schemaNamed(name)!,
      tables,
      reportAt,
      report: (level, found, row, heading) => reportAt(level, found, text.placeOf(row, heading)),
    };
    const rules = [shape, cells, laterLinks, repeatedKeys, ...TABLE_RULES, compareWithOriginal];
    for (const rule of [...rules, ...ofRecords]) await rule(audit);
    return findings;
  } catch (error) {
    return unchecked(toLocalProblem(error));
  }
}

/** Modders delete the records in the belief that the game then reads the texts. */
async function deletedRecords({ changes, original }: Snapshot, files: TableFiles): Promise<Finding[]> {
  if (changes.every(({ from, to }) => from === undefined || from === to)) return [];
  const written = new Set(changes.map(({ to = '' }) => pathKey(to)));
  // The stock patch lists no names, so the changes may not know that of a deleted file.
  const isGone = async (path: string): Promise<boolean> =>
    !(await files.isOwn(path)) && (await original(path)).length > 0;
  const findings: Finding[] = [];
  for (const { name, source } of LAYOUTS.values()) {
    const text = textPath(source);
    if (!(await isGone(binPath(name))) || (await isGone(text))) continue;
    findings.push({
      level: written.has(text) ? 'error' : 'warning',
      problem: problem(words.recordsDeleted, { name: `${name}.bin` }),
      at: { path: await files.spelling(written.has(text) ? text : binPath(name)) },
    });
  }
  return findings;
}

/** Judges every text table of the archive. What was worked out from files that have not changed is used again. */
export const auditTables: Check = async (snapshot) => {
  const { resolve, before, changes, signal } = snapshot;
  const files = new TableFiles(resolve);
  const changed = new Set(changes.flatMap(({ from = '', to = '' }) => [pathKey(from), pathKey(to)]));
  const opened = new TableFiles(before, (path) => (changed.has(path) ? undefined : files));
  const tables = new TableSet(files, new TableSet(opened), (name) => files.isOwn(textPath(name)));
  const isOlderGame = (await tables.hasKnownLayouts()) === false;
  // Where pending edits could not be compiled, or the user's own records win, the compiler has said so.
  const contents = changes
    .filter(({ to = '', content }) => content !== 'saved' && /excel\/\w+\.(txt|bin)$|string\.tbl$/i.test(to))
    .map(({ content }) => content);
  const isCompiled =
    contents.length === 0 ||
    (contents.includes('derived') &&
      !changes.some(({ to = '', content }) => /\.bin$/i.test(to) && content !== 'derived'));
  const ofRecords = !isCompiled ? [] : contents.length > 0 ? [staleRecords, keptRecords] : [staleRecords];
  const findings = [await deletedRecords(snapshot, files)];
  for (const name of new Set([...LAYOUTS.values()].map(({ source }) => source))) {
    signal.throwIfAborted();
    if (await files.isOwn(textPath(name)))
      findings.push(await auditTable(name, tables, isOlderGame, ofRecords));
  }
  for (const path of isOlderGame ? [] : SERVER_TABLES)
    if (await files.isOwn(path))
      findings.push([
        { level: 'error', problem: problem(words.serverTable), at: { path: await files.spelling(path) } },
      ]);
  return findings.flat();
};
