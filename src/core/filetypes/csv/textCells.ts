import { isAscii } from '../../base/text';
import type { CellPlaces } from '../shared/playerTexts/cells';

const TEXT_HEADING = /name|desc|content|text|tip|title|talent|suggestion|message|help/i;
const FILE_NAME = /\.[a-z\d]{2,4}$/i;

const isForeignText = (cell = ''): boolean => !isAscii(cell) && !FILE_NAME.test(cell);

/** 梦幻古龙 finds columns by name and skips rows that start with "#". Its keys and numbers are ASCII. */
export const textCells: CellPlaces = ({ header, rows }) => {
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
