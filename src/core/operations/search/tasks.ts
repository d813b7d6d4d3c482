import type { Job } from '../../base/job';
import type { CodePage } from '../../base/text';
import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { eachContent, type Outcome } from '../jobs/batches';
import { scan, type Form, type Match, type Needle } from './byteSearch';
import { snippetOf, type Snippet } from './snippet';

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
