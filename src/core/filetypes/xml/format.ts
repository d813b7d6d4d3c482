import { toByteString } from '../../base/bytes';
import { isAscii } from '../../base/text';
import type { FileFormat } from '../../contracts/fileType';
import { NO_ZERO } from '../shared/playerTexts/rules';
import {
  changedTexts,
  fromUtf8,
  spliced,
  withoutOffsets,
  withPlainLineEnds,
  withUniqueKeys,
  type TextSpan,
} from '../shared/playerTexts/spans';
import { applyText, decodeTextView } from '../shared/text/view';

/** The game's own layouts are not well-formed: some have no space between two attributes. So no XML parser reads them. */
const PARTS =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<([A-Za-z_][\w:.-]*)((?:"[^"]*"?|'[^']*'?|[^>"']+)*)>?|<[^>]*>?|([^<]+)/g;
const ATTRIBUTES = /([\w:.-]+)(?:\s*=\s*("[^"]*"|'[^']*'))?/g;
const SHOWN_ATTRIBUTE = /^(Tips|Text)\d*$/;
const FILE_NAME = /\.\w{3}$/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(stored: string): string {
  return withPlainLineEnds(fromUtf8(stored)).replace(
    /&(?:#(\d+|x[\da-fA-F]+)|(amp|lt|gt|quot|apos));/g,
    (_, code?: string, name?: string) =>
      name ? ENTITIES[name] : String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)),
  );
}

/** Also the white space that a parser would fold. */
function escaped(text: string): string {
  const named = new Map(Object.entries(ENTITIES).map(([name, character]) => [character, name]));
  return text.replace(
    /[&<>"'\n\t]|^ | $/g,
    (character) => `&${named.get(character) ?? `#${character.charCodeAt(0)}`};`,
  );
}

/** The tips and labels of one of 梦幻古龙's windows. Other XML has none. */
function readWindowTexts(bytes: Uint8Array): TextSpan[] {
  const texts: TextSpan[] = [];
  const add = (key: string, stored: string, start: number, unsure?: boolean): void =>
    void texts.push({
      key,
      where: key.replace('.', ' '),
      text: unescaped(stored),
      start,
      end: start + stored.length,
      unsure,
    });
  let owner: string | undefined;
  for (const { 1: tag, 2: inside, 3: content, index } of toByteString(bytes).matchAll(PARTS)) {
    if (tag) {
      if (owner === undefined && tag !== 'UI') return [];
      const attributes = [...inside.matchAll(ATTRIBUTES)].filter(([, , value]) => value);
      owner = fromUtf8(attributes.find(([, name]) => name === 'Name')?.[2].slice(1, -1) ?? tag);
      for (const { 0: whole, 1: name, 2: quoted, index: offset } of attributes) {
        const [value, isShown] = [quoted.slice(1, -1), SHOWN_ATTRIBUTE.test(name)];
        const start = index + 1 + tag.length + offset + whole.length - 1 - value.length;
        if (isShown || (name !== 'Name' && !isAscii(value) && !FILE_NAME.test(value)))
          add(`${owner}.${name}`, value, start, !isShown);
      }
    } else if (content && owner !== undefined) {
      // Not `trim`, which would take the byte A0 out of a character.
      const words = /[^\t\n\r ]([^]*[^\t\n\r ])?/.exec(content);
      if (words) add(owner, words[0], index + words.index);
    }
  }
  return withUniqueKeys(texts);
}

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
