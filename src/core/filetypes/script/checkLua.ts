import luaparse from 'luaparse';
import { toByteString } from '../../base/bytes';
import { problem, type Problem } from '../../base/problems';
import { lineCounter, LUA, shown, obstacleIn, type LineFinding } from './languages';
import { words } from './words';

/** The parser's messages are English, and hold line numbers. */
function causeOf(message: string): Problem {
  const detail = message.replace(/^\[\d+:\d+\] | \(starting at line \d+\)| on line \d+/g, '');
  const [, wanted, near] = /^'(.+?)' expected near '([^]*)'$/.exec(detail) ?? [];
  if (!wanted) return problem(words.notLua, { detail: shown(detail, 120) });
  return near === '<eof>'
    ? problem(words.scriptLacks, { wanted })
    : problem(words.expectedOther, { wanted, found: shown(near) });
}

/** The first fault in a script's syntax, as Lua 5.3 reads it. */
export function checkLua(bytes: Uint8Array): LineFinding[] {
  const obstacle = obstacleIn(bytes, LUA);
  if (obstacle) return [obstacle];
  const source = toByteString(bytes).replace(/^\xef\xbb\xbf/, '');
  try {
    luaparse.parse(source, {
      luaVersion: '5.3',
      comments: false,
      // The tree is not needed, and would take many times the script's size.
      onCreateNode: (node) => 'body' in node && (node.body = []),
    });
    return [];
  } catch (error) {
    const { index, message } = error as Error & { index?: number };
    if (index === undefined)
      return [{ level: 'notChecked', problem: problem(words.scriptNestedTooDeep), line: 1 }];
    // A string that is not closed is noticed only past the end of its line, or of the script.
    const start = /starting at line (\d+)/.exec(message)?.[1];
    const line = start
      ? Number(start)
      : lineCounter(source)(index - Number(message.includes('unfinished string')));
    return [{ level: 'error', problem: causeOf(message), line }];
  }
}
