import { problem } from '../../../base/problems';
import type { FileContext, FileFormat } from '../../../contracts/fileType';
import type { FileTexts, PlayerText } from '../../../contracts/playerTexts';
import type { Table } from '../../../contracts/views/table';
import { keyColumnsOf, keyOfRow, schemaOf, withSchema } from '../tables/schema';
import { changedTexts, withPlainLineEnds } from './spans';
import { words } from './words';

/** Says which cells of a table a player reads. It gives the others no place. */
export type CellPlaces = (
  table: Table,
) => (row: number, column: number) => Pick<PlayerText, 'where' | 'unsure'> | undefined;

/** Lists and changes a format's texts through its own table. */
export function withCellTexts(format: FileFormat, placesIn: CellPlaces): FileFormat {
  async function texts(bytes: Uint8Array, context: FileContext): Promise<FileTexts> {
    const table = await withSchema(await format.decode.table!(bytes, context), context);
    const key = keyColumnsOf(table);
    const { encoding, readOnly, columns, holdsAnyText, notes } = table;
    const placeOf = placesIn(table);
    const schema = await schemaOf(context);
    const rules = table.header.map((heading, column) => {
      const [type, kept] = [columns?.[column]?.type, schema?.columns?.get(heading.toLowerCase())?.type];
      const limit = kept?.kind === 'text' && kept.maxLength;
      return {
        ...(type?.kind === 'text' && type),
        ...(limit && { caution: { maxLength: limit, problem: problem(words.gameCuts, { limit }) } }),
        ...(!encoding.startsWith('utf') &&
          (holdsAnyText ? { caution: { encoding, problem: notes![0] } } : { encoding })),
      };
    });
    const found = table.rows.flatMap((cells, row) =>
      cells.flatMap((text, column) => {
        const place = placeOf(row, column);
        return place
          ? {
              ...place,
              key: `${row}.${column}`,
              cell:
                key.length === 0 || key.includes(column)
                  ? undefined
                  : `${keyOfRow(cells, key)}\0${table.header[column]}`,
              text: withPlainLineEnds(text),
              readOnly,
              rule: rules[column],
            }
          : [];
      }),
    );
    return { texts: found, hasCountingKeys: true };
  }
  return {
    ...format,
    texts,
    apply: {
      ...format.apply,
      async texts(bytes, edit, context) {
        const cells = changedTexts((await texts(bytes, context)).texts, edit).map(([{ key }, text]) => {
          const [row, column] = key.split('.').map(Number);
          return { row, column, text };
        });
        return format.apply!.table!(bytes, { cells }, context);
      },
    },
  };
}
