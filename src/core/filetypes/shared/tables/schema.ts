import { pathKey } from '../../../base/paths';
import type { FileContext } from '../../../contracts/fileType';
import type { TableRules, TableSchema } from '../../../contracts/views/table';

export const schemaOf = async ({ game, path }: FileContext): Promise<TableSchema | undefined> =>
  (await game.tableSchema?.())?.default(pathKey(path));

/** The table with what its game knows of it. A schema does not apply to a table that lacks its columns. */
export async function withSchema<Rules extends TableRules>(
  table: Rules,
  context: FileContext,
): Promise<Rules> {
  const schema = await schemaOf(context);
  const headings = table.header.map((heading) => heading.toLowerCase());
  const key = schema?.key?.map((heading) => headings.indexOf(heading.toLowerCase()));
  const columns = table.columns?.map((rule, column) => {
    const known = schema?.columns?.get(headings[column]);
    if (!known || headings.indexOf(headings[column]) < column) return rule;
    const isFormat = known.type.kind === 'text' && known.type.isFormat;
    const type = isFormat && rule.type?.kind === 'text' ? { ...rule.type, isFormat } : rule.type;
    return { ...rule, type, schema: known };
  });
  return { ...table, ...(columns && { columns }), ...(key && !key.includes(-1) && { key }) };
}

/** The columns that tell which row is which. Empty where only its position does. */
export function keyColumnsOf({ key, columns = [], keyColumn = 0 }: TableRules): number[] {
  const marked = columns.flatMap(({ countsFrom, isId, isPartOfKey }, column) =>
    isId || isPartOfKey || countsFrom !== undefined ? column : [],
  );
  return key ?? (marked.length > 0 ? marked : [keyColumn]);
}

/** Without those that only count the rows. */
export const storedColumnsOf = ({ header, columns }: TableRules): number[] =>
  [...header.keys()].filter((column) => columns?.[column]?.countsFrom === undefined);

export const keyOfRow = (cells: readonly string[], key: readonly number[]): string =>
  key.map((column) => cells[column] ?? '').join('\0');
