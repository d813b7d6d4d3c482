import type { SourceRef } from '../../contracts/sourceRef';
import { detectExtension, SNIFF_BYTES } from '../../filetypes/detect';
import { openSource } from '../../containers/openSource';
import { concatBytes, MiB } from '../../base/bytes';
import { loadDigests, runningCrc32, runningMd5 } from '../../base/digests';
import { chunksOf, type EntrySource } from '../../base/source';
import { problem, type Problem } from '../../base/problems';
import { eachContent, type Outcome } from './batches';
import type { Job } from '../../base/job';
import { words as operationWords } from '../words';

type Cancellable = Pick<Job, 'signal'>;

/** Larger contents are streamed by range. */
const WHOLE_READ_BYTES = 16 * MiB;
/** The tables can understate sizes, so a batch also stops taking whole contents at this total. */
const BATCH_OUTPUT_BYTES = 32 * MiB;

/** What reading a content showed. */
export interface Findings {
  size: number;
  storedSize?: number;
  codec: string;
  warning?: Problem;
}

function findingsOf({ size, storedSize, codecs, warning }: EntrySource): Findings {
  return { size, storedSize, codec: codecs?.size ? [...codecs].join(' + ') : 'stored', warning };
}

export interface ReadContent extends Findings {
  /** Where it starts in the batch's bytes. Absent, like `crc32`, where it is too large to be part of them. */
  at?: number;
  crc32?: number;
  sequential?: boolean;
}

/** The contents one after another in `bytes`, each behind as many spare bytes as `gaps` asks for. */
export async function readContents(
  { contents, gaps, expectedBytes }: { contents: SourceRef[]; gaps: number[]; expectedBytes: number },
  { signal }: Cancellable,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; outcomes: Outcome<ReadContent>[] }> {
  const digests = await loadDigests();
  let bytes = new Uint8Array(expectedBytes > WHOLE_READ_BYTES ? 0 : expectedBytes);
  let filled = 0;
  const outcomes = await eachContent(contents, signal, async (content, index): Promise<ReadContent> => {
    const at = filled + gaps[index];
    const end = at + content.size;
    if (content.size > WHOLE_READ_BYTES || end > BATCH_OUTPUT_BYTES)
      return { ...findingsOf(content), sequential: content.sequential };
    if (end > bytes.length)
      bytes = concatBytes([bytes, new Uint8Array(Math.max(end - bytes.length, filled))]);
    const target = bytes.subarray(at, end);
    try {
      if (content.readInto) await content.readInto(target);
      else target.set(await content.read(0, content.size));
    } catch (error) {
      // The next content takes this place, and relies on zeros.
      target.fill(0);
      throw error;
    }
    filled = end;
    const result: ReadContent = findingsOf(content);
    result.at = at;
    result.crc32 = digests.crc32(target);
    return result;
  });
  return { bytes: bytes.subarray(0, filled), outcomes };
}

let lastOpened: { key: string; content: EntrySource } | undefined;

/** Reads under one `key` share an opened content, with its sector table or its place in a stream. */
export async function readRange(input: {
  key: string;
  content: SourceRef;
  offset: number;
  length: number;
}): Promise<Findings & { bytes: Uint8Array<ArrayBuffer> }> {
  const content = lastOpened?.key === input.key ? lastOpened.content : await openSource(input.content);
  lastOpened = { key: input.key, content };
  return { bytes: new Uint8Array(await content.read(input.offset, input.length)), ...findingsOf(content) };
}

export interface Digest extends Findings {
  crc32: number;
  md5?: string;
}

/** Reads each content to its end, which also checks its sectors and any MD5 that it carries. */
export function digestContents(
  { contents, md5: wantsMd5 }: { contents: SourceRef[]; md5: boolean },
  { signal }: Cancellable,
): Promise<Outcome<Digest>[]> {
  return eachContent(contents, signal, async (content): Promise<Digest> => {
    const crc32 = await runningCrc32();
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
