import { toByteString } from '../../base/bytes';
import { fromUtf8, type TextSpan } from '../shared/playerTexts/spans';

/** Commas separate the levels of a value, except between quotes. */
const LEVELS = /(?<=^|,)(?:"([^"]*)[^,]*|[^,]+)/g;

export interface ProfileValue extends TextSpan {
  name: string;
  line: number;
  isQuoted: boolean;
}

/** Each level of the values that are wanted. */
export function readProfile(
  bytes: Uint8Array,
  isWanted: (name: string, section: string) => boolean,
): ProfileValue[] {
  const values = [];
  let [section, line] = ['', 0];
  for (const { 1: whole, index } of toByteString(bytes).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const heading = /^(?:\xef\xbb\xbf)?\[([^\]]*)\]/.exec(whole);
    if (heading) section = fromUtf8(heading[1]);
    const [lead, name] = /^(\w+(?::\w+)?)=/.exec(whole) ?? [];
    if (!lead || !isWanted(name, section)) continue;
    const levels = [...whole.slice(lead.length).matchAll(LEVELS)];
    for (const [place, { 0: stored, 1: quoted, index: offset }] of levels.entries()) {
      const start = index + lead.length + offset;
      const parts = [section, name, ...(levels.length > 1 ? [place + 1] : [])];
      values.push({
        key: parts.join('.'),
        where: parts.join(' '),
        text: fromUtf8(quoted ?? stored),
        name,
        line,
        start,
        end: start + stored.length,
        isQuoted: quoted !== undefined,
      });
    }
  }
  return values;
}
