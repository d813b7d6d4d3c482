import { toByteString } from '../../base/bytes';
import { extensionOf, folderOf, joinPath, tidyPath } from '../../base/paths';
import { problem } from '../../base/problems';
import { decodeText } from '../../base/text';
import type { FileContext, FileFormat, Reference } from '../../contracts/fileType';
import type { TextRule } from '../../contracts/playerTexts';
import { assetReferences } from '../shared/assetReferences';
import { NO_ZERO } from '../shared/playerTexts/rules';
import {
  changedTexts,
  fromUtf8,
  spliced,
  withPlainLineEnds,
  withUniqueKeys,
  type TextSpan,
} from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';
import { splitReferences } from '../wts/references';
import { words } from './words';

/** Comments, strings, names and braces. A string has no escapes, and what is never closed runs to the end. */
const TOKENS = /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|"([^"]*)("?)|(\w+)|([{}])/g;
const RULE: TextRule = { forbidden: [[/"/, problem(words.quoteInFrame)], NO_ZERO] };

interface Value extends TextSpan {
  /** The word before it. */
  name: string;
  isListed: boolean;
}

function readValues(bytes: Uint8Array): Value[] {
  const values: Value[] = [];
  let [name, isListed] = ['', false];
  for (const { 1: stored, 2: isClosed, 3: word, 4: brace, index } of toByteString(bytes).matchAll(TOKENS)) {
    if (brace) isListed = brace === '{' && name === 'StringList';
    name = word ?? name;
    if (!isClosed) continue;
    const [start, text] = [index + 1, withPlainLineEnds(fromUtf8(stored))];
    values.push({ key: name, where: name, name, isListed, text, start, end: start + stored.length });
  }
  return values;
}

/** A frame's own text may be the key of a listed one instead. */
function textsOf(bytes: Uint8Array): TextSpan[] {
  const shown = readValues(bytes).filter(({ name, isListed, text }) =>
    isListed ? !name.endsWith('_SHORTCUT') : name === 'Text' && !/^[A-Z\d]+_\w+$/.test(text),
  );
  return withUniqueKeys(
    shown.map((value) => ({ ...value, unsure: !value.isListed && /^\w+$/.test(value.text) })),
  );
}

/** A list of World of Warcraft's names its files from its own folder. */
function listedFiles(bytes: Uint8Array, { path }: FileContext): Reference[] {
  return decodeText(bytes, 'utf-8')
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      const listed = /^[^#].*\.(fdf|lua|xml)$/i.exec(text.trim())?.[0];
      if (!listed) return [];
      const whole = extensionOf(listed) === 'fdf' ? listed : joinPath(folderOf(path), listed);
      return [Object.assign([tidyPath(whole)], { place: { line: index + 1 } })];
    });
}

export const format: FileFormat = {
  decode: { text: decodeTextView },
  references: (bytes, context) =>
    context.extension === 'toc'
      ? listedFiles(bytes, context)
      : assetReferences(
          readValues(bytes).map(({ text }) => ({ path: text })),
          context,
        ),
  texts: (bytes, context) => ({ ...splitReferences(textsOf(bytes), context), rule: RULE }),
  apply: {
    text: applyText,
    texts: async (bytes, edit) =>
      spliced(
        bytes,
        changedTexts(textsOf(bytes), edit, RULE).map(([old, text]) => [old, text.replaceAll('\n', '|n')]),
      ),
  },
};
