import { fail } from '../../base/problems';
import { fromHex } from '../../base/bytes';
import type { Form, Needle } from './byteSearch';
import { CODE_PAGES, isAscii, loadEncoding, type Encoding } from '../../base/text';
import { words } from './words';

const MAX_LENGTH = 1024;

export interface NeedleInput {
  text: string;
  as: 'text' | 'hex';
}

export async function needleFor({ text, as }: NeedleInput): Promise<Needle> {
  if (text.length > MAX_LENGTH) fail(words.needleTooLong, { limit: MAX_LENGTH });
  return as === 'hex' ? bytesNeedle(text) : textNeedle(text);
}

/** Takes "4D 50", "4d50", "0x4D, 0x50" and "\x4D\x50" alike. */
function bytesNeedle(typed: string): Needle {
  const groups = typed.split(/0x|\\x|[\s,;:-]/i).filter(Boolean);
  if (groups.length === 0 || !groups.every((group) => /^([0-9a-f]{2})+$/i.test(group)))
    fail(words.badHexBytes);
  return [{ characters: [[fromHex(groups.join(''))]] }];
}

const casesOf = (character: string): string[] =>
  [character, character.toLowerCase(), character.toUpperCase()].filter((each) => [...each].length === 1);

const toUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const toUtf16 = (text: string): Uint8Array =>
  new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);

/** The text, in either case, in every encoding that the games use and that can hold it. */
async function textNeedle(text: string): Promise<Needle> {
  const cases = [...text].map(casesOf);
  const forms: Form[] = [
    { characters: cases.map((each) => each.map(toUtf8)), encoding: isAscii(text) ? undefined : 'utf-8' },
    { characters: cases.map((each) => each.map(toUtf16)), encoding: 'utf-16le' },
  ];
  const legacy: readonly Encoding[] = isAscii(text) ? [] : CODE_PAGES.slice(1);
  for (const encoding of legacy) {
    const { encode, findMissing } = await loadEncoding(encoding);
    const characters = cases.map((each) => each.filter((one) => findMissing(one) === undefined).map(encode));
    if (characters.every((spellings) => spellings.length > 0)) forms.push({ characters, encoding });
  }
  return forms;
}
