import { problem } from '../../../base/problems';
import type { Encoding } from '../../../base/text';
import type { FileTexts, TextRule, TextsEdit } from '../../../contracts/playerTexts';
import type { CellType, Table, TableEdit } from '../../../contracts/views/table';
import { checkTableSize } from '../limits';
import { checkEdit } from '../tables/editRows';
import { words as tableWords } from '../tables/words';
import { words } from './words';

const typeOf = ({ forbidden, maxBytes }: TextRule = {}): CellType => ({ kind: 'text', forbidden, maxBytes });

/** For a file whose texts can be changed, but neither added nor removed. */
export function tableOfTexts({ texts, rule }: FileTexts, format: string, encoding: Encoding): Table {
  checkTableSize(texts.length, 2);
  const fixed = problem(words.fixedRows);
  return {
    format,
    encoding,
    header: ['Where', 'Text'],
    columns: [
      { label: tableWords.whereColumn, readOnly: problem(words.placeOnly) },
      { label: tableWords.textColumn, type: typeOf(rule) },
    ],
    refuses: { insert: fixed, duplicate: fixed, remove: fixed },
    rows: texts.map(({ where, text }) => [where, text]),
    readOnly: texts.every(({ readOnly }) => readOnly) ? texts[0]?.readOnly : undefined,
  };
}

/** What an edit of that table does to the texts. */
export function textsEditOf(found: FileTexts, edit: TableEdit): TextsEdit {
  const { cells = [] } = checkEdit(tableOfTexts(found, '', 'utf-8'), found.texts.length, edit);
  return { texts: cells.map(({ row, text }) => ({ key: found.texts[row].key, text })) };
}
