import type { Entry } from '@zip.js/zip.js';
import type { SourceRef } from '../../contracts/sourceRef';
import { openSource } from '../openSource';
import { hasMagic, KiB, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { bufferedSource, type ByteSource } from '../../base/source';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import { words } from './words';

const LOCAL_HEADER_BYTES = 30;
const NAME_LENGTH_AT = 26;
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

export interface ZipMember {
  /** In code page 437 where the zip does not say. */
  name: string;
  /** The bytes of a name that is not ASCII and not marked as UTF-8. */
  legacyName?: Uint8Array;
  content: SourceRef;
  size: number;
  crc32: number;
  modified: number;
  /** Why its content cannot be used. */
  problem?: Problem;
}

async function readDirectory(source: ByteSource): Promise<Entry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = Object.assign(new Reader(source), {
    size: source.size,
    readUint8Array: async (offset: number, length: number) =>
      new Uint8Array(await source.read(offset, length)),
  });
  // The names never reach a file system, so none is unsafe.
  return new ZipReader(reader).getEntries({ filenameValidation: 'tolerant' }).catch((error: unknown) => {
    toLocalProblem(error);
    return fail(words.zipDamaged);
  });
}

function unusable({ encrypted, compressionMethod: method }: Entry): Problem | undefined {
  if (encrypted) return problem(words.zipEncrypted);
  if (method === STORED || method === DEFLATED) return undefined;
  return problem(words.zipMethod, { method: OTHER_METHODS[method] ?? `#${method}` });
}

/** Lists a zip's files as references into it, without reading their data. */
export async function readZip(parent: SourceRef, signal: AbortSignal): Promise<ZipMember[]> {
  const source = await openSource(parent);
  const headers = bufferedSource(source, 256 * KiB);
  const members: ZipMember[] = [];
  for (const entry of await readDirectory(source)) {
    signal.throwIfAborted();
    if (entry.directory) continue;
    const header = await headers.read(entry.offset, LOCAL_HEADER_BYTES);
    if (header.length < LOCAL_HEADER_BYTES || !hasMagic(header, 'PK\x03\x04')) fail(words.zipDamaged);
    const lengths = new Cursor(header, NAME_LENGTH_AT);
    const offset = entry.offset + LOCAL_HEADER_BYTES + lengths.u16() + lengths.u16();
    const place = { offset, storedSize: entry.compressedSize, size: entry.uncompressedSize };
    const declared = entry.rawBitFlag! & UTF8_FLAG || entry.extraFieldUnicodePath?.valid;
    const isPlain = !declared && entry.rawFilename.every((byte) => byte < 0x80);
    members.push({
      // The library's CP437 would turn control codes into signs such as ♪, and so let them pass.
      name: isPlain ? toByteString(entry.rawFilename) : entry.filename,
      legacyName: declared || isPlain ? undefined : entry.rawFilename,
      content: {
        kind: 'entry',
        parent,
        recipe:
          entry.compressionMethod === STORED
            ? { kind: 'plain', ...place }
            : { kind: 'deflated', stream: 'deflate', ...place },
      },
      size: place.size,
      crc32: entry.crc32!,
      modified: entry.lastModDate.getTime(),
      problem: unusable(entry),
    });
  }
  return members;
}
