import { runningCrc32, runningMd5 } from '../../base/digests';
import type { Job } from '../../base/job';
import { problem, type Problem } from '../../base/problems';
import { chunksOf, type EntrySource } from '../../base/source';
import { openSource } from '../../containers/openSource';
import type { SourceRef } from '../../contracts/sourceRef';
import { detectExtension, SNIFF_BYTES } from '../../filetypes/detect';
import { words as operationWords } from '../words';
import { eachContent, type Outcome } from './batches';

type Cancellable = Pick<Job, 'signal'>;

/** What reading a content showed. */
export interface Findings {
  size: number;
  storedSize?: number;
  codec: string;
  warning?: Problem;
}

export function findingsOf({ size, storedSize, codecs, warning }: EntrySource): Findings {
  return { size, storedSize, codec: codecs?.size ? [...codecs].join(' + ') : 'stored', warning };
}

/** Reads under one `key` share an opened content, with its sector table or its place in a stream. */
export interface ContentRange {
  key: string;
  content: SourceRef;
  offset: number;
  length: number;
}

let lastOpened: { key: string; content: EntrySource } | undefined;

export async function openShared({ key, content }: ContentRange): Promise<EntrySource> {
  const opened = lastOpened?.key === key ? lastOpened.content : await openSource(content);
  lastOpened = { key, content: opened };
  return opened;
}

export async function readRange(range: ContentRange): Promise<Findings & { bytes: Uint8Array<ArrayBuffer> }> {
  const content = await openShared(range);
  return { bytes: new Uint8Array(await content.read(range.offset, range.length)), ...findingsOf(content) };
}

export interface Digest extends Findings {
  crc32: number;
  md5?: string;
}

/** Reads each content to its end, which also checks its sectors and any MD5 that it carries, unless `md5` is false. */
export function digestContents(
  { contents, md5: wanted }: { contents: SourceRef[]; md5: boolean | boolean[] },
  { signal }: Cancellable,
): Promise<Outcome<Digest>[]> {
  return eachContent(contents, signal, async (content, index): Promise<Digest> => {
    const crc32 = await runningCrc32();
    const wantsMd5 = Array.isArray(wanted) ? wanted[index] || content.md5 : wanted;
    const md5 = wantsMd5 ? await runningMd5() : undefined;
    for await (const chunk of chunksOf(content, signal)) {
      crc32.update(chunk);
      md5?.update(chunk);
    }
    const digest = { ...findingsOf(content), crc32: crc32.finish(), md5: md5?.finish() };
    if (digest.md5 && content.md5 && digest.md5 !== content.md5) {
      digest.warning = problem(operationWords.checksumMismatch, {
        checksum: 'MD5',
        found: digest.md5,
        expected: content.md5,
      });
    }
    return digest;
  });
}

export function surveyContents(
  { contents, extensions }: { contents: SourceRef[]; extensions: string[] },
  { signal }: Cancellable,
): Promise<Outcome<Findings & { type: string }>[]> {
  return eachContent(contents, signal, async (content, index) => {
    const type = detectExtension(
      await content.read(0, SNIFF_BYTES),
      content.size,
      extensions[index] || undefined,
    );
    return { ...findingsOf(content), type };
  });
}
