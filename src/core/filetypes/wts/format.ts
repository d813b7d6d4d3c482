import type { FileFormat } from '../../contracts/fileType';
import type { FileTexts } from '../../contracts/playerTexts';
import { withoutOffsets } from '../shared/playerTexts/spans';
import { tableOfTexts, textsEditOf } from '../shared/playerTexts/table';
import { applyText, decodeTextView } from '../shared/text/view';
import { readTriggerStrings, setTriggerStrings, WTS_RULE } from './strings';

const texts = (bytes: Uint8Array): FileTexts => ({
  texts: readTriggerStrings(bytes).map(withoutOffsets),
  rule: WTS_RULE,
});

export const format: FileFormat = {
  isItsTable: true,
  decode: { text: decodeTextView, table: (bytes) => tableOfTexts(texts(bytes), 'WTS', 'utf-8') },
  texts,
  apply: {
    text: applyText,
    texts: async (bytes, edit) => setTriggerStrings(bytes, edit),
    table: async (bytes, edit) => setTriggerStrings(bytes, textsEditOf(texts(bytes), edit)),
  },
};
