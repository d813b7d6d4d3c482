import type { Archive, RawName } from '../../contracts/archive';
import { fromByteString, toByteString } from '../../base/bytes';
import { CODE_PAGES, decodeText, isAscii, loadEncoding, type CodePage } from '../../base/text';

export type Encode = (text: string) => RawName;

const LEGACY_PAGES = CODE_PAGES.filter((page) => page !== 'utf-8');

async function loadEncoder(page: CodePage): Promise<Encode> {
  const { encode } = await loadEncoding(page);
  return (text) => toByteString(encode(text));
}

/** One encoder for each distinct way in which a machine could have written the text. */
export async function encodersFor(text: string): Promise<Encode[]> {
  if (isAscii(text)) return [(ascii) => ascii];
  const distinct = new Map<RawName, Encode>();
  for (const page of CODE_PAGES) {
    if ((await loadEncoding(page)).findMissing(text) !== undefined) continue;
    const encode = await loadEncoder(page);
    distinct.set(encode(text), encode);
  }
  return [...distinct.values()];
}

async function encodeLines(text: string, page: CodePage): Promise<RawName[]> {
  // A character that the code page lacks comes out as "?", which no name has.
  return (await loadEncoder(page))(text)
    .split('\n')
    .filter((line) => !line.includes('?'));
}

/**
 * The lines that are not ASCII as other machines would have written them, one batch for each pair of encodings.
 * No code page is guessed: a wrong reading merely matches no hash.
 */
export async function* respelled(
  lines: readonly RawName[],
  archives: readonly Archive[],
): AsyncGenerator<RawName[]> {
  const foreign = lines.filter((line) => !isAscii(line));
  if (foreign.length === 0) return;
  const readAs = (page: CodePage, raw: RawName[]): string[] =>
    decodeText(fromByteString(raw.join('\n')), page).split('\n');
  const isValid = (line: string): boolean => !line.includes('\ufffd');

  const asUtf8 = readAs('utf-8', foreign);
  const text = asUtf8.filter(isValid).join('\n');
  // Macs hand out file names with their accents and Hangul taken apart.
  const composed = text.normalize('NFC');
  if (composed !== text) yield encodeLines(composed, 'utf-8');
  if (text !== '') for (const page of LEGACY_PAGES) yield encodeLines(composed, page);

  const legacy = foreign.filter((_, line) => !isValid(asUtf8[line]));
  if (legacy.length === 0) return;
  const targets = new Set<CodePage>(['utf-8']);
  for (const { codePage, nameEncoding = codePage } of archives) targets.add(codePage).add(nameEncoding);
  for (const from of LEGACY_PAGES) {
    const readable = readAs(from, legacy).filter(isValid).join('\n');
    for (const to of targets) if (to !== from && readable !== '') yield encodeLines(readable, to);
  }
}
