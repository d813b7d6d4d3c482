import { problem } from '../../base/problems';
import type { FileFormat } from '../../contracts/fileType';
import type { TextRule } from '../../contracts/playerTexts';
import { assetReferences } from '../shared/assetReferences';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts, spliced, withUniqueKeys } from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { splitReferences } from '../wts/references';
import { readProfile, type ProfileValue } from './values';
import { words } from './words';

const SHOWN_KEYS =
  /^(name|description|propernames|casterupgrade(name|tip)|globalmessage|(un|research|buff|revive|awaken)?(uber)?tip)$/i;
const SHOWN_SECTIONS = /^(FrameDef|Errors)$/i;
const NEEDS_QUOTES = /,|\/\//;

const RULE: TextRule = {
  forbidden: [[/^"|^(?=[^]*")(?=[^]*(,|\/\/))/, problem(words.quoteInValue)], NO_ZERO],
};

const readValues = (bytes: Uint8Array): ProfileValue[] =>
  withUniqueKeys(
    readProfile(bytes, (name, section) => SHOWN_KEYS.test(name) || SHOWN_SECTIONS.test(section)),
  );

function toValue(text: string, wasQuoted: boolean): string {
  const line = text.replaceAll('\n', '|n');
  return !line.includes('"') && (wasQuoted || line === '' || NEEDS_QUOTES.test(line)) ? `"${line}"` : line;
}

export const format: FileFormat = {
  decode: { text: decodeTextView },
  references: (bytes, context) =>
    assetReferences(
      readProfile(bytes, (name) => !SHOWN_KEYS.test(name)).map(({ name, text, line }) => ({
        path: text,
        at: { line },
        kind: /^file\b/i.test(name) ? 'model' : undefined,
      })),
      context,
    ),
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
