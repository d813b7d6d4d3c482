import { problem } from '../../base/problems';
import { decodeText, isUtf8 } from '../../base/text';
import type { FileFormat } from '../../contracts/fileType';
import { readImportList } from './importList';
import { words as tableWords } from '../shared/tables/words';
import { words } from './words';

export const format: FileFormat = {
  decode: {
    table: (bytes, { codePage, game }) => ({
      format: 'IMP',
      encoding: 'utf-8',
      header: ['Path', 'Flag'],
      columns: [{ label: tableWords.pathColumn }, { label: tableWords.flagColumn }],
      rows: readImportList(bytes).imports.map(({ path, flag }) => [
        decodeText(path, isUtf8(path) ? 'utf-8' : (codePage ?? game.encodings.names)),
        String(flag),
      ]),
      readOnly: problem(words.followsFiles),
    }),
  },
};
