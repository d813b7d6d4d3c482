import type { Entry } from '@zip.js/zip.js';
import { hasMagic, toByteString } from '../../base/bytes';
import { LIMITS } from '../../base/limits';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import type { ByteSource } from '../../base/source';
import type { SourceRef } from '../../contracts/sourceRef';
import { ZIP, type MemberRef } from './member';
import { words } from './words';

const UTF8_FLAG = 0x800;
const [STORED, DEFLATED] = [0, 8];
const OTHER_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** The second is that of a zip without files. */
export const isZip = (head: Uint8Array): boolean =>
  hasMagic(head, 'PK\x03\x04') || hasMagic(head, 'PK\x05\x06');

export interface ZipMember {
  /** In code page 437 where the zip does not say. */
  name: string;
  /** The bytes of a name that is not ASCII and not marked as UTF-8. */
  legacyName?: Uint8Array;
  content: MemberRef;
  size: number;
  crc32: number;
  modified: number;
  /** Why its content cannot be used. */
  problem?: Problem;
}

async function* directoryOf(source: ByteSource): AsyncGenerator<Entry> {
  const { ERR_SPLIT_ZIP_FILE, Reader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = Object.assign(new Reader(source), {
    size: source.size,
    async readUint8Array(offset: number, length: number) {
      if (length > LIMITS.tableBytes) fail(words.zipDamaged);
      return new Uint8Array(await source.read(offset, length));
    },
  });
  try {
    // The names never reach a file system, so none is unsafe.
    yield* new ZipReader(reader).getEntriesGenerator({ filenameValidation: 'tolerant' });
  } catch (error) {
    toLocalProblem(error);
    fail((error as Error).message === ERR_SPLIT_ZIP_FILE ? words.splitZip : words.zipDamaged);
  }
}

function unusable({ encrypted, compressionMethod: method }: Entry): Problem | undefined {
  if (encrypted) return problem(words.zipEncrypted);
  if (method === STORED || method === DEFLATED) return undefined;
  return problem(words.zipMethod, { method: OTHER_METHODS[method] ?? `#${method}` });
}

/** Lists a zip's files as references into it, from its directory alone. `source` has the bytes of `parent`. */
export async function readZip(
  parent: SourceRef,
  source: ByteSource,
  signal?: AbortSignal,
): Promise<ZipMember[]> {
  const members: ZipMember[] = [];
  for await (const entry of directoryOf(source)) {
    signal?.throwIfAborted();
    if (entry.directory) continue;
    if (members.length === LIMITS.entries) fail(words.zipTooMany, { limit: LIMITS.entries });
    const { offset, compressedSize: storedSize, uncompressedSize: size, crc32 = 0 } = entry;
    const stream = entry.compressionMethod === STORED ? undefined : 'deflate';
    const declared = entry.rawBitFlag! & UTF8_FLAG || entry.extraFieldUnicodePath?.valid;
    const isPlain = !declared && entry.rawFilename.every((byte) => byte < 0x80);
    members.push({
      // The library's CP437 would turn control codes into signs such as ♪, and so let them pass.
      name: isPlain ? toByteString(entry.rawFilename) : entry.filename,
      legacyName: declared || isPlain ? undefined : entry.rawFilename,
      content: { kind: 'entry', parent, recipe: { kind: ZIP, offset, storedSize, size, stream, crc32 } },
      size,
      crc32,
      modified: entry.lastModDate.getTime(),
      problem: unusable(entry),
    });
  }
  return members;
}
