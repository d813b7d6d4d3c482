import type { Archive, RawName } from '../archive/archive';
import { fromByteString, toByteString } from '../io/bytes';
import { CODE_PAGES, decodeText, isAscii, loadEncoding, type CodePage } from '../io/text';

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

/**
 * The same lines as other machines would have written them, one batch for each pair of encodings.
 * Nothing is guessed: a wrong reading merely matches no hash.
 */
export async function* respelled(
  lines: readonly RawName[],
  archives: readonly Archive[],
): AsyncGenerator<RawName[]> {
  const foreign = lines.filter((line) => !isAscii(line));
  if (foreign.length === 0) return;
  const bytes = fromByteString(foreign.join('\n'));
  const ownPages = new Set<CodePage>(['utf-8']);
  for (const archive of archives) ownPages.add(archive.codePage).add(archive.nameEncoding ?? 'utf-8');

  for (const from of CODE_PAGES) {
    const readable = decodeText(bytes, from)
      .split('\n')
      .filter((line) => !line.includes('\ufffd'));
    if (readable.length === 0) continue;
    const text = readable.join('\n');
    // Macs hand out file names with their accents and Hangul taken apart.
    for (const form of new Set(from === 'utf-8' ? [text, text.normalize('NFC')] : [text])) {
      for (const to of from === 'utf-8' ? ['utf-8' as const, ...LEGACY_PAGES] : ownPages) {
        if (to !== from || form !== text) yield (await loadEncoder(to))(form).split('\n');
      }
    }
  }
}
