import { toByteString } from '../../base/bytes';
import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { TextRule } from '../../contracts/playerTexts';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts, fromUtf8, spliced, withUniqueKeys, type TextSpan } from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { splitReferences } from '../wts/references';
import { words } from './words';

const SHOWN_KEYS =
  /^(name|description|propernames|casterupgrade(name|tip)|globalmessage|(un|research|buff|revive|awaken)?(uber)?tip)$/i;
const SHOWN_SECTIONS = /^(FrameDef|Errors)$/i;
/** Commas separate the levels of a value, except between quotes. */
const LEVELS = /(?<=^|,)(?:"([^"]*)[^,]*|[^,]+)/g;
const NEEDS_QUOTES = /,|\/\//;

const RULE: TextRule = {
  forbidden: [[/^"|^(?=[^]*")(?=[^]*(,|\/\/))/, problem(words.quoteInValue)], NO_ZERO],
};

function readValues(bytes: Uint8Array): (TextSpan & { isQuoted: boolean })[] {
  const values = [];
  let section = '';
  for (const { 0: line, index } of toByteString(bytes).matchAll(/[^\r\n]+/g)) {
    const heading = /^(?:\xef\xbb\xbf)?\[([^\]]*)\]/.exec(line);
    if (heading) section = fromUtf8(heading[1]);
    const [lead, name] = /^(\w+)=/.exec(line) ?? [];
    if (!lead || !(SHOWN_KEYS.test(name) || SHOWN_SECTIONS.test(section))) continue;
    const levels = [...line.slice(lead.length).matchAll(LEVELS)];
    for (const [place, { 0: stored, 1: quoted, index: offset }] of levels.entries()) {
      const start = index + lead.length + offset;
      const parts = [section, name, ...(levels.length > 1 ? [place + 1] : [])];
      const text = fromUtf8(quoted ?? stored);
      values.push({
        key: parts.join('.'),
        where: parts.join(' '),
        text,
        start,
        end: start + stored.length,
        isQuoted: quoted !== undefined,
      });
    }
  }
  return withUniqueKeys(values);
}

function toValue(text: string, wasQuoted: boolean): string {
  const line = text.replaceAll('\n', '|n');
  return !line.includes('"') && (wasQuoted || line === '' || NEEDS_QUOTES.test(line)) ? `"${line}"` : line;
}

export const format: FileFormat = {
  decode: { text: decodeTextView },
  texts: (bytes, context) => ({ ...splitReferences(readValues(bytes), context), rule: RULE }),
  apply: {
    text: applyText,
    texts: async (bytes, edit) =>
      spliced(
        bytes,
        changedTexts(readValues(bytes), edit, RULE).map(([old, text]) => [old, toValue(text, old.isQuoted)]),
      ),
  },
};
