import type { FileFormat } from '../../contracts/fileType';
import { assetReferences } from '../shared/assetReferences';
import { changedTexts, spliced, withUniqueKeys } from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { splitReferences } from '../wts/references';
import { readProfile, storedLevel, VALUE_RULE, type ProfileValue } from './values';

const SHOWN_KEYS =
  /^(name|description|propernames|casterupgrade(name|tip)|globalmessage|(un|research|buff|revive|awaken)?(uber)?tip)$/i;
const SHOWN_SECTIONS = /^(FrameDef|Errors)$/i;

const readValues = (bytes: Uint8Array): ProfileValue[] =>
  withUniqueKeys(
    readProfile(bytes, (name, section) => SHOWN_KEYS.test(name) || SHOWN_SECTIONS.test(section)),
  );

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
  texts: (bytes, context) => ({ ...splitReferences(readValues(bytes), context), rule: VALUE_RULE }),
  apply: {
    text: applyText,
    texts: async (bytes, edit) =>
      spliced(
        bytes,
        changedTexts(readValues(bytes), edit, VALUE_RULE).map(([old, text]) => [
          old,
          storedLevel(text, old.isQuoted),
        ]),
      ),
  },
};
