import type { Job } from '../../base/job';
import type { ByteSource } from '../../base/source';
import { decodeText, type CodePage, type Encoding } from '../../base/text';
import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { detectEncoding } from '../../filetypes/shared/text/encoding';
import { eachContent, type Outcome } from '../jobs/batches';
import { scan, type Form, type Match, type Needle } from './byteSearch';

type Snippet = [before: string, match: string, after: string];

/** Far more than is shown, so that there is enough to tell an encoding from. */
const WINDOW_BYTES = 512;
const SHOWN_BEFORE = 16;
const SHOWN_AFTER = 80;

/** Without the UTF-8 characters that a window's edges may have cut, which would hide that it is UTF-8. */
function uncut(bytes: Uint8Array): Uint8Array {
  const begins = (byte: number): boolean => (byte & 0xc0) !== 0x80;
  // No character is longer, and a run of GBK can look like the rest of one.
  const longest = 4;
  const start = Math.max(0, bytes.subarray(0, longest).findIndex(begins));
  const last = bytes.length > WINDOW_BYTES ? bytes.subarray(-longest).findLastIndex(begins) : -1;
  return bytes.subarray(start, last < 0 ? undefined : last - longest);
}

/** The rest of its line around a match. Without an `encoding` of the match's own, that of its surroundings is used. */
async function snippetOf(
  source: ByteSource,
  { offset, length }: Match,
  encoding?: Encoding,
  codePage?: CodePage,
): Promise<Snippet> {
  const lead = Math.min(offset, WINDOW_BYTES) & (encoding === 'utf-16le' ? ~1 : ~0);
  const bytes = await source.read(offset - lead, lead + length + WINDOW_BYTES);
  const readAs = encoding ?? (await detectEncoding(uncut(bytes), codePage));
  const decode = (from: number, to?: number): string => decodeText(bytes.subarray(from, to), readAs);
  // A window that begins inside a two-byte character can stay out of step up to the match.
  const before = [decode(0, lead), decode(1, lead)].find((text) => !text.endsWith('\ufffd')) ?? '';
  const plain = (text: string): string[] => text.replaceAll('\t', ' ').split(/[\p{Cc}\ufffd]/u);
  return [
    [...plain(before).at(-1)!].slice(-SHOWN_BEFORE).join(''),
    plain(decode(lead, lead + length)).join('·'),
    [...plain(decode(lead + length))[0]].slice(0, SHOWN_AFTER).join(''),
  ];
}

export async function findNext(
  { content, needle, from }: { content: SourceRef; needle: Needle; from: number },
  { signal }: Pick<Job, 'signal'>,
): Promise<Match | undefined> {
  let first: Match | undefined;
  await scan(await openSource(content), needle, from, signal, (match) => {
    first = match;
    return false;
  });
  return first;
}

export interface Listed extends Match {
  snippet: Snippet;
}

interface Search {
  contents: SourceRef[];
  codePages: (CodePage | undefined)[];
  needle: Needle;
  /** How many matches to list, of each content and of all. */
  limits: { each: number; all: number };
}

/** Counts every match, and lists the first few. */
export function searchContents(
  { contents, codePages, needle, limits }: Search,
  { signal }: Pick<Job, 'signal'>,
): Promise<Outcome<{ count: number; listed: Listed[] }>[]> {
  let left = limits.all;
  return eachContent(contents, signal, async (content, index) => {
    const first: [Match, Form][] = [];
    let count = 0;
    await scan(content, needle, 0, signal, (match, form) => {
      if (count++ < Math.min(limits.each, left)) first.push([match, form]);
      return true;
    });
    left -= first.length;
    const listed: Listed[] = [];
    for (const [match, { encoding }] of first)
      listed.push({ ...match, snippet: await snippetOf(content, match, encoding, codePages[index]) });
    return { count, listed };
  });
}
