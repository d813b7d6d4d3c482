import type { FileFormat } from '../../contracts/fileType';
import { NO_ZERO } from '../shared/playerTexts/rules';
import { changedTexts, spliced, withoutOffsets } from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { escaped, readWindowTexts } from './windowTexts';

const rule = { forbidden: [NO_ZERO] };

export const format: FileFormat = {
  decode: { text: decodeTextView },
  texts: (bytes) => ({ texts: readWindowTexts(bytes).map(withoutOffsets), rule }),
  apply: {
    text: applyText,
    texts: async (bytes, edit) =>
      spliced(
        bytes,
        changedTexts(readWindowTexts(bytes), edit, rule).map(([old, text]) => [old, escaped(text)]),
      ),
  },
};
