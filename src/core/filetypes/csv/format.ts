import Papa from 'papaparse';
import { equalBytes, KiB, toByteString } from '../../base/bytes';
import { ROW_ID } from '../../base/csv';
import { words as csvWords } from '../../base/csvWords';
import { problem } from '../../base/problems';
import { decodeText, isAscii, type Encoding } from '../../base/text';
import type { EditContext, FileFormat } from '../../contracts/fileType';
import { withCellTexts, type CellPlaces } from '../shared/playerTexts/cells';
import {
  decodeDelimited,
  decodeDelimitedLines,
  editDelimited,
  USUAL_QUOTING,
  type Dialect,
} from '../shared/tables/delimited';
import { schemaOf } from '../shared/tables/schema';
import { applyText, decodeTextView, textEncodingOf } from '../shared/text/view';
import { completed, LITERAL_QUOTING } from './literalQuotes';

const TEXT_HEADING = /name|desc|content|text|tip|title|talent|suggestion|message|help/i;
const FILE_NAME = /\.[a-z\d]{2,4}$/i;

const isForeignText = (cell = ''): boolean => !isAscii(cell) && !FILE_NAME.test(cell);

/** 梦幻古龙 finds columns by name and skips rows that start with "#". Its keys and numbers are ASCII. */
const textCells: CellPlaces = ({ header, rows }) => {
  const isComment = ([first = '']: string[]): boolean => first.startsWith('#');
  const holdsText = header.map(
    (heading, column) =>
      TEXT_HEADING.test(heading) ||
      rows.some(
        (cells) =>
          !isComment(cells) && (isForeignText(cells[column]) || /\p{L} \p{L}/u.test(cells[column] ?? '')),
      ),
  );
  return (row, column) => {
    const cells = rows[row];
    if (!holdsText[column] || isComment(cells)) return undefined;
    const name = column === 0 ? row + 1 : cells[0];
    return {
      where: `${name} ${header[column]}`,
      unsure: /^\S+$/.test(cells[column]) && FILE_NAME.test(cells[column]),
    };
  };
};

const SAMPLE_BYTES = 64 * KiB;

/** The first row with a separator decides. That is the header, which no edit changes. */
function dialectOf(bytes: Uint8Array, encoding: Encoding, hasLiteralQuotes?: boolean): Dialect {
  const [header = ''] = /^.*[,;\t].*/m.exec(decodeText(bytes.subarray(0, SAMPLE_BYTES), encoding)) ?? [];
  const { delimiter } = Papa.parse(header.replace(/"[^"]*"/g, ''), {
    delimitersToGuess: [',', ';', '\t'],
  }).meta;
  return {
    format: 'CSV',
    separator: delimiter,
    quoting: hasLiteralQuotes && delimiter === ',' ? LITERAL_QUOTING : USUAL_QUOTING,
  };
}

/** An edit of a table with literal quotes also gives it what their reader needs. */
const editing =
  <Edit>(
    apply: (bytes: Uint8Array, edit: Edit, context: EditContext, isLiteral?: boolean) => Promise<Uint8Array>,
  ) =>
  async (bytes: Uint8Array, edit: Edit, context: EditContext): Promise<Uint8Array> => {
    const isLiteral = (await schemaOf(context))?.hasLiteralQuotes;
    const edited = await apply(bytes, edit, context, isLiteral);
    return isLiteral && !equalBytes(edited, bytes) ? completed(edited) : edited;
  };

const tableFormat: FileFormat = {
  isItsTable: true,
  check(bytes) {
    const [header] = toByteString(bytes.subarray(0, SAMPLE_BYTES)).split(/[\r\n]/, 1);
    return header.includes(ROW_ID) ? [{ level: 'error', problem: problem(csvWords.isExport) }] : [];
  },
  decode: {
    async table(bytes, context) {
      const [encoding, schema] = await Promise.all([textEncodingOf(bytes, context), schemaOf(context)]);
      return decodeDelimited(bytes, encoding, dialectOf(bytes, encoding, schema?.hasLiteralQuotes));
    },
    text: decodeTextView,
  },
  async decodeLines(bytes, context) {
    const [encoding, schema] = await Promise.all([textEncodingOf(bytes, context), schemaOf(context)]);
    return decodeDelimitedLines(bytes, encoding, dialectOf(bytes, encoding, schema?.hasLiteralQuotes));
  },
  apply: {
    text: editing(applyText),
    table: editing(async (bytes, edit, context, isLiteral) => {
      const encoding = await textEncodingOf(bytes, context);
      return editDelimited(bytes, encoding, dialectOf(bytes, encoding, isLiteral), edit);
    }),
  },
};

export const format = withCellTexts(tableFormat, textCells);
