import { problem, type Problem } from '../../../base/problems';
import { targetOf } from '../tableSchema';
import { words } from './words';

/** What the compiler of one cell may ask and say. */
export interface CellContext {
  /** The number of the row or string that a key names, or -1. */
  find(target: string, key: string): number;
  /** The code of the item that a unique or set item is made from. */
  baseOf(target: string, row: number): string;
  /** Says that the game will not get what the cell says. */
  report(problem: Problem): void;
}

/** Little-endian, with a character for each byte. */
export const bytesOf = (value: number, size: number): string =>
  String.fromCharCode(...Array.from({ length: size }, (_, at) => (value >> (8 * at)) & 0xff));

/** A list that a spreadsheet has put in quotes. */
export const listIn = (cell: string): string[] => cell.replace(/^"/, '').split('"')[0].split(',');

/** As C's atoi. */
export const leadingNumber = (text = ''): number => parseInt(text, 10) | 0;

/** The first of these targets that has the name, and its row there. A longer text is never taken for a code. */
export function firstFound(
  targets: string[],
  name: string,
  { find }: Pick<CellContext, 'find'>,
): { target: string; row: number } | undefined {
  for (const target of targets) {
    const row = name.length > 4 && targetOf(target)?.by === 'code' ? -1 : find(target, name);
    if (row >= 0) return { target, row };
  }
  return undefined;
}

/** Reports a name that is in none of the targets. A star is how a name is commented out. */
export function reportDeadLink(
  name: string,
  targets: string[],
  { report }: Pick<CellContext, 'report'>,
): void {
  if (name === '' || name.startsWith('*')) return;
  const tables = targets.flatMap((target) => targetOf(target)?.tables ?? []).map((table) => `${table}.txt`);
  report(
    targets[0] === 'strings'
      ? problem(words.keyInNoTbl, { name })
      : tables.length > 0
        ? problem(words.deadLink, { name, tables: tables.join(', ') })
        : problem(words.unknownWord, { name }),
  );
}
