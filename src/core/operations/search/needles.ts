import { fail } from '../../base/problems';
import { fromHex } from '../../base/bytes';
import type { Needle } from './byteSearch';
import { CODE_PAGES, isAscii, loadEncoding, type Encoding } from '../../base/text';

const MAX_LENGTH = 1024;

export interface NeedleInput {
  text: string;
  as: 'text' | 'hex';
}

export async function needleFor({ text, as }: NeedleInput): Promise<Needle> {
  if (text.length > MAX_LENGTH) fail('needleTooLong', { limit: MAX_LENGTH });
  return as === 'hex' ? bytesNeedle(text) : textNeedle(text);
}

/** Takes "4D 50", "4d50", "0x4D, 0x50" and "\x4D\x50" alike. */
function bytesNeedle(typed: string): Needle {
  const groups = typed.split(/0x|\\x|[\s,;:-]/i).filter(Boolean);
  if (groups.length === 0 || !groups.every((group) => /^([0-9a-f]{2})+$/i.test(group))) fail('badHexBytes');
  return { forms: [fromHex(groups.join(''))], ignoreCase: false };
}

/** The text in every encoding that the games use and that can hold it. */
async function textNeedle(text: string): Promise<Needle> {
  const utf16 = new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);
  const forms: Uint8Array[] = [new TextEncoder().encode(text), utf16];
  const legacy: readonly Encoding[] = isAscii(text) ? [] : CODE_PAGES.slice(1);
  for (const name of legacy) {
    const encoding = await loadEncoding(name);
    if (encoding.findMissing(text) === undefined) forms.push(encoding.encode(text));
  }
  // The second byte of a two-byte character can look like a letter, so only ASCII text ignores case.
  return { forms, ignoreCase: isAscii(text) };
}
