// The game reads its texts as UTF-8, but Notepad also offers "Unicode" and "ANSI".
import { problem } from '../../base/problems';
import { decodeStrictly, isUtf8 } from '../../base/text';
import { warned, type FileCheck, type Finding } from '../../contracts/rules';
import { wideEncodingOf } from '../../filetypes/shared/text/byteOrderMark';
import { words } from './words';

/** A map may also carry a readme, which is nothing to the game. */
const GAME_TXT = /(^|\/)(war3\w+|(units|ui)\/\w+)\.txt$/i;

/** Only a warning, since protectors leave stray bytes in maps that work. */
const codePage = (bytes: Uint8Array): Finding[] =>
  wideEncodingOf(bytes) || isUtf8(bytes) ? [] : [warned(problem(words.notUtf8Text))];

const gameText: FileCheck = (bytes, { path, extension }) => {
  if (extension === 'txt' && !GAME_TXT.test(path)) return [];
  const wide = wideEncodingOf(bytes);
  if (!wide) return codePage(bytes);
  const text = decodeStrictly(bytes, wide)?.replace(/^\ufeff/, '');
  // The World Editor gives a byte order mark to the wts alone.
  const mark = extension === 'wts' ? '\ufeff' : '';
  const fix =
    text === undefined
      ? undefined
      : {
          label: problem(words.convertToUtf8),
          done: problem(words.convertedToUtf8),
          files: [{ path, bytes: new TextEncoder().encode(mark + text) }],
        };
  return [{ level: 'error', problem: problem(words.wideText), fix }];
};

/** The scripts' own checkers speak of UTF-16. */
export const encodingChecks = { wts: gameText, txt: gameText, fdf: gameText, j: codePage, lua: codePage };
