import { problem, ReliquaryError, type Problem } from '../../../base/problems';
import type { Finding } from '../../../contracts/rules';
import { noneOf, Records, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { words as binWords } from '../../../filetypes/diablo2-bin/words';
import { schemaNamed, targetOf } from '../tableSchema';
import { dependenciesOf, isUnknown, linkValue, type Value } from './compile';
import { binPath, isTelling, textPath, type Proof, type TableSet } from './tableSet';
import type { TextTable } from './textTable';
import { words } from './words';

/** Why a table cannot be compiled with certainty. */
export class Doubt extends ReliquaryError {
  constructor(
    reason: Problem,
    readonly at?: Finding['at'],
  ) {
    super(reason);
  }
}

export interface Patching {
  now: TableSet;
  /** The targets in which some key has another number than before, each with the path of a file that caused it. */
  changedTargets: ReadonlyMap<string, string>;
  /** Adds a formula to the layout's code file, and gives its offset. */
  addFormula(layout: Layout, code: string): Promise<number>;
}

export const staleRowsOf = ({ stale }: Proof): number[] =>
  [...stale].flatMap(([row, fields]) => (fields.some(isTelling) ? row : []));

export const hasHeadingsOf = ({ fields }: Layout, text: TextTable): boolean =>
  fields.some(({ heading }) => text.columnOf(heading) !== undefined);

/** Undefined where there is nothing to keep: no records, or none that the opened text was meant for. */
async function proofToKeep({ before }: TableSet, layout: Layout): Promise<Proof | undefined> {
  const proof = await before.proof(layout);
  const [text, records] = await Promise.all(
    [textPath(layout.source), binPath(layout.name)].map(before.files.find),
  );
  const isOlderText = text?.isElsewhere && !records?.isElsewhere && proof?.mismatch === 'count';
  return isOlderText ? undefined : proof;
}

/**
 * The records of a table's present text. Every byte that the changes do not affect is taken from the opened records,
 * and a row is changed only if its opened text gives its opened record. Undefined where nothing changes.
 */
export async function patchTable(
  layout: Layout,
  isEdited: boolean,
  { now, changedTargets, addFormula }: Patching,
): Promise<Uint8Array | undefined> {
  const { before } = now;
  const { fields, source } = layout;
  const name = `${layout.name}.bin`;
  const [text, oldText, stored] = await Promise.all([
    now.text(source),
    before.text(source),
    before.records(layout),
  ]);
  const [{ values }, old] = [(await now.compiled(layout))!, await before.compiled(layout)];
  const isSame = (at: number, row: number, partner: number): boolean => {
    const [value, former]: Value[] = [values[at][row], old!.values[at][partner]];
    if (!isUnknown(value) || !isUnknown(former)) return value === former;
    const { kind, heading } = fields[at];
    const isAffected =
      kind !== 'link' && dependenciesOf(fields[at], layout).some((target) => changedTargets.has(target));
    return !isAffected && text!.cell(row, heading) === oldText!.cell(partner, heading);
  };
  const rows = [...text!.rows.keys()];
  const isUnaffected =
    oldText?.rows.length === rows.length &&
    fields.every((_, at) => rows.every((row) => isSame(at, row, row)));
  if (isUnaffected && !isEdited) return undefined;

  const proof = isEdited ? await proofToKeep(now, layout) : await before.proof(layout);
  if (stored?.fits === false || proof?.mismatch === 'layout')
    throw new Doubt(problem(binWords.otherRecords, { name }));
  if (rows.length === 0 || !hasHeadingsOf(layout, text!)) throw new Doubt(problem(words.notATable));
  if (!stored && !isUnaffected && !(await before.hasKnownLayouts()))
    throw new Doubt(problem(words.nothingToProveOn, { name }));
  if (proof?.mismatch)
    throw new Doubt(problem(words.staleCount, { name, rows: oldText!.rows.length, records: stored!.count }));

  const partners = proof ? text!.partnersIn(oldText!, schemaNamed(source)!.key) : [];
  const staleRows = proof ? staleRowsOf(proof) : [];
  // Other tables find its rows by these keys, and new rows have nothing but the others to vouch for them.
  const keyColumn = targetOf(layout.codeFile === 'itemscode' ? 'items' : layout.name)!.column;
  const hasStaleKey = staleRows.some((row) =>
    proof!.stale.get(row)!.some(({ heading }) => heading === keyColumn),
  );
  if (hasStaleKey || (2 * staleRows.length > (stored?.count ?? 0) && partners.includes(undefined)))
    throw new Doubt(problem(words.staleTable, { name }));
  if (isUnaffected && (proof || !stored)) return undefined;

  // The game lays formulas out in the order of the text's columns.
  const order = [...fields.keys()].sort(
    (a, b) => (text!.columnOf(fields[a].heading) ?? 0) - (text!.columnOf(fields[b].heading) ?? 0),
  );
  const patched = Records.blank(layout, rows.length);
  for (const row of rows) {
    const partner = partners[row];
    const changed = partner === undefined ? order : order.filter((at) => !isSame(at, row, partner));
    if (partner !== undefined) {
      patched.record(row).set(stored!.record(partner));
      const unproved = proof!.stale
        .get(partner)
        ?.find((field) => isTelling(field) && !changed.includes(fields.indexOf(field)));
      if (unproved && changed.length > 0)
        throw new Doubt(problem(words.staleRow, { name }), await now.placeOf(source, row, unproved.heading));
    }
    for (const at of changed) {
      const field = fields[at];
      let value = values[at][row];
      if (isUnknown(value)) {
        const id = field.kind === 'link' ? await now.recall(value, layout) : undefined;
        if (id === undefined)
          throw new Doubt(await now.whyUnknown(value), await now.placeOf(source, row, field.heading));
        value = linkValue(id, field);
      } else if (field.kind === 'formula')
        value = value === '' ? noneOf(field) : await addFormula(layout, String(value));
      patched.write(row, field, value);
    }
  }
  return patched.bytes;
}
