import { problem, type Problem } from '../../../base/problems';
import { noneOf, type Field, type FieldValue, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { checkPreviewSize, checkTableSize } from '../../../filetypes/shared/limits';
import { schemaNamed, targetOf, targetsOf } from '../tableSchema';
import { bytesOf, firstFound, leadingNumber, listIn, reportDeadLink, type CellContext } from './cellContext';
import { compileInput, compileOutput } from './cube';
import { compileFormula, formulaTargets } from './formula';
import type { Index } from './indexes';
import type { TextTable } from './textTable';
import { words } from './words';

/** Stands for a value that depends on a table that is not at hand. */
export interface Unknown {
  target: string;
  key: string;
}

/** A formula's value is its code. */
export type Value = FieldValue | Unknown;

export interface Compiled {
  /** By field, then by row. */
  values: Value[][];
  /** Where the game will not get what a cell says. */
  faults: { row: number; heading: string; problem: Problem }[];
  unknowns: { row: number; field: Field; value: Unknown }[];
}

export const isUnknown = (value: Value): value is Unknown => typeof value === 'object';

/** The string that the game shows for a key that it does not have. */
const NO_STRING = 5382;
/** Of a cell that is parsed. */
const LONGEST_CELL = 256;
const MOST_PARTS = 12;
const SEQUENCE_MODE = 14;
const PLACE_KINDS = ['monplace', 'monstats', 'superuniques'];

/** The targets whose numbers get into a field. */
export function dependenciesOf(field: Field, { codeFile }: Layout): string[] {
  if (field.kind === 'formula') return formulaTargets(codeFile!);
  if (field.kind === 'own') return [field.target!];
  return field.kind === 'text' || field.kind === 'code'
    ? []
    : targetsOf(field).concat(field.kind === 'mode' ? 'skills' : []);
}

/** The game takes every character for a digit. */
export function numberOf(cell: string): number {
  const isNegative = cell.startsWith('-');
  let value = 0;
  for (let at = Number(isNegative); at < cell.length; at++)
    value = (value * 10 + ((cell.charCodeAt(at) << 24) >> 24) - 48) | 0;
  return isNegative ? -value | 0 : value;
}

const wrapped = (value: number, field: Field): number => (value & noneOf(field)) >>> 0;

function compileNumber(cell: string, field: Field, { source }: Layout, { report }: CellContext): number {
  const value = field.kind === 'flag' ? Number(numberOf(cell) !== 0) : wrapped(numberOf(cell), field);
  const { type } = schemaNamed(source)!.columns!.get(field.heading)!;
  const [text, stored] = [cell, String(value | 0)];
  if (!/^(-?\d+)?$/.test(cell)) report(problem(words.notWholeNumber, { text, stored }));
  else if (field.kind === 'u' && type.kind === 'integer' && (+cell < type.min || +cell > type.max))
    report(problem(words.numberWraps, { text, stored, min: type.min, max: type.max }));
  return value;
}

function cut(cell: string, limit: number, { report }: CellContext): string {
  if (cell.length > limit) report(problem(words.cellCut, { text: cell, limit }));
  return cell.slice(0, limit);
}

function rowNamed(name: string, targets: string[], context: CellContext): ReturnType<typeof firstFound> {
  const found = name === '' ? undefined : firstFound(targets, name, context);
  if (!found) reportDeadLink(name, targets, context);
  return found;
}

/** What a field holds for a link to this row, or to none for -1. */
export const linkValue = (row: number, field: Field): number =>
  row < 0 && field.target === 'strings' ? NO_STRING : wrapped(row, field);

function compileLink(cell: string, field: Field, context: CellContext): number {
  const row = context.find(field.target!, cell);
  if (row < 0) reportDeadLink(cell, [field.target!], context);
  else if (targetOf(field.target!)?.by === 'code') cut(cell, 4, context);
  return linkValue(row, field);
}

function compileMode(cell: string, targets: string[], context: CellContext): string {
  const mode = cell.length < 4 ? context.find('monmode', cell) : -1;
  if (mode >= 0 && mode !== SEQUENCE_MODE) return bytesOf(mode, 1) + bytesOf(-1, 2);
  const sequence = context.find('monseq', cell);
  if (sequence < 0) reportDeadLink(cell, targets, context);
  return bytesOf(SEQUENCE_MODE, 1) + bytesOf(sequence, 2);
}

function partsIn(cell: string): string[] {
  const listed = listIn(cell).slice(0, MOST_PARTS);
  const end = listed.findIndex((code) => code === '' || code.length > 4);
  return end < 0 ? listed : listed.slice(0, end);
}

/** By row: how many other looks a monster's parts have between them. */
function totalsOf({ fields }: Layout, text: TextTable): string[] {
  const lists = fields.flatMap(({ kind, heading }) => (kind === 'parts' ? [text.cells(heading) ?? []] : []));
  return text.rows.map((_, row) =>
    String(lists.reduce((sum, cells) => sum + partsIn(cells[row] ?? '').slice(1).length, 0)),
  );
}

function compileParts(cell: string, targets: string[], context: CellContext): string {
  const codes = partsIn(cell);
  const lost = listIn(cell).slice(codes.length).find(Boolean);
  if (lost) context.report(problem(words.partsLost, { name: lost, limit: MOST_PARTS }));
  const rows = codes.map((code) => bytesOf(rowNamed(code, targets, context)?.row ?? -1, 1));
  return bytesOf(codes.length, 1) + rows.join('').padEnd(MOST_PARTS, '\xff');
}

/** `cell` is undefined where the column is absent. */
function compileCell(
  cell: string | undefined,
  field: Field,
  layout: Layout,
  context: CellContext,
): FieldValue {
  const [text, targets] = [cell ?? '', targetsOf(field)];
  switch (field.kind) {
    case 'u':
    case 'flag':
      return compileNumber(text, field, layout, context);
    case 'total':
      return Number(text);
    case 'text':
      return cut(text, field.places.length, context);
    case 'code':
      return cell === undefined ? bytesOf(0, 4) : cut(cell, 4, context).padEnd(4);
    case 'own':
      return cell === undefined ? 0 : compileLink(cell, field, context);
    case 'link':
      return cell !== undefined
        ? compileLink(cell, field, context)
        : field.target === 'strings'
          ? 0
          : noneOf(field);
    case 'parameter':
      return (/^[-\d]/.test(text) ? leadingNumber(text) : (rowNamed(text, targets, context)?.row ?? 0)) >>> 0;
    case 'formula':
      return compileFormula(cut(text, LONGEST_CELL, context), layout.codeFile!, context);
    case 'input':
      return compileInput(text, targets, context);
    case 'output':
      return compileOutput(text, targets, context);
    case 'place': {
      const { target = PLACE_KINDS[0], row = 0 } = rowNamed(text, targets, context) ?? {};
      return bytesOf(PLACE_KINDS.indexOf(target), 1) + bytesOf(row, 2);
    }
    case 'mode':
      return cell === undefined ? bytesOf(0, 1) + bytesOf(-1, 2) : compileMode(cell, targets, context);
    case 'parts':
      return compileParts(text, targets, context);
  }
}

/** `indexes` has every target that the layout depends on. */
export function compileTable(layout: Layout, text: TextTable, indexes: ReadonlyMap<string, Index>): Compiled {
  checkTableSize(text.rows.length, layout.fields.length);
  checkPreviewSize(text.rows.length * layout.size);
  let unknown: Unknown | undefined;
  let problems: Problem[] = [];
  const context: CellContext = {
    find(target, key) {
      const row = indexes.get(target)!.find(key);
      if (row === undefined) unknown ??= { target, key };
      return row ?? -1;
    },
    baseOf: (target, row) => indexes.get(target)!.bases![row],
    report: (found) => void problems.push(found),
  };
  const faults: Compiled['faults'] = [];
  const unknowns: Compiled['unknowns'] = [];
  const values = layout.fields.map((field) => {
    const { heading, kind } = field;
    const cells = kind === 'total' ? totalsOf(layout, text) : text.cells(heading);
    // A column holds few different texts.
    const known = new Map<string | undefined, { value: Value; problems: Problem[] }>();
    return text.rows.map((_, row) => {
      // The mode of a skill that is none is not read.
      const skill = kind === 'mode' ? text.cell(row, `skill${heading[2]}`) : undefined;
      const isRead = skill === undefined || (skill !== '' && indexes.get('skills')!.find(skill) !== -1);
      const cell = isRead ? cells?.[row] : undefined;
      let result = known.get(cell);
      if (!result) {
        [unknown, problems] = [undefined, []];
        const value = compileCell(cell, field, layout, context);
        known.set(cell, (result = unknown ? { value: unknown, problems: [] } : { value, problems }));
      }
      for (const found of result.problems) faults.push({ row, heading, problem: found });
      if (isUnknown(result.value)) unknowns.push({ row, field, value: result.value });
      return result.value;
    });
  });
  return { values, faults, unknowns };
}
