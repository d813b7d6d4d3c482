import { KiB } from '../../base/bytes';
import type { Job } from '../../base/job';
import type { ByteSource } from '../../base/source';
import { decodeText, type CodePage, type Encoding } from '../../base/text';
import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { detectEncoding } from '../../filetypes/shared/text/encoding';
import { eachContent, type Outcome } from '../jobs/batches';
import { scan, type Form, type Match, type Needle } from './byteSearch';

type Snippet = [before: string, match: string, after: string];

/** More than is shown, in any encoding. */
const WINDOW_BYTES = 512;
const SHOWN_BEFORE = 16;
const SHOWN_AFTER = 80;
const SAMPLE_BYTES = 16 * KiB;

/** One encoding for all of a file's snippets, told from the text around its first match. */
async function encodingAround(source: ByteSource, { offset }: Match, codePage?: CodePage): Promise<Encoding> {
  const start = Math.max(0, offset - SAMPLE_BYTES / 2);
  const bytes = await source.read(start, SAMPLE_BYTES);
  // A character that an edge has cut would hide that the rest is UTF-8.
  const from = start === 0 ? 0 : bytes.findIndex((byte) => byte < 0x40);
  const to = bytes.length < SAMPLE_BYTES ? bytes.length : bytes.findLastIndex((byte) => byte < 0x40);
  return detectEncoding(bytes.subarray(from, to), codePage);
}

/** The rest of its line around a match. */
async function snippetOf(source: ByteSource, { offset, length }: Match, readAs: Encoding): Promise<Snippet> {
  const lead = Math.min(offset, WINDOW_BYTES) & (readAs === 'utf-16le' ? ~1 : ~0);
  const bytes = await source.read(offset - lead, lead + length + WINDOW_BYTES);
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
    let ofFile: Encoding | undefined;
    for (const [match, { encoding }] of first) {
      const readAs = encoding ?? (ofFile ??= await encodingAround(content, match, codePages[index]));
      listed.push({ ...match, snippet: await snippetOf(content, match, readAs) });
    }
    return { count, listed };
  });
}
