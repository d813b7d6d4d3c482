import { hasMagic, KiB, MiB } from '../../io/bytes';
import { inflateSource, StreamInflater, type StreamKind } from '../../io/inflateSource';
import { lengthWithin, memorySource, sliceSource, type ByteSource, type EntrySource } from '../../io/source';
import { fail } from '../../problems';

/** An entry whose reserved word claims that it is compressed. */
export interface MarkedRecipe {
  kind: 'gdf-marked';
  offset: number;
  /** The room up to the next entry, padding included. */
  storedSize: number;
  /** The index's length field, which may be the unpacked size or the stored one. */
  size: number;
}

/** What a marked entry turned out to be. */
export interface Probe {
  stream: StreamKind | 'stored';
  size: number;
  storedSize: number;
  /** The content, where it was small enough to keep. */
  bytes?: Uint8Array;
}

const KEPT_BYTES = 16 * MiB;
const MAX_SIZE = 2 ** 32 - 1;
/** Plain data read as raw deflate breaks within a few bytes; a damaged stream gets further. */
const CONVINCING_RUN_BYTES = 256;

function wrapperOf(head: Uint8Array): StreamKind | undefined {
  if (hasMagic(head, '\x1f\x8b\x08')) return 'gzip';
  const zlib = (head[0] & 0x8f) === 8 && !(head[1] & 0x20) && (head[0] * 256 + head[1]) % 31 === 0;
  return zlib ? 'zlib' : undefined;
}

/** The headers that real packers write. Text can start with the others, such as "x^". */
function hasUsualHeader(head: Uint8Array): boolean {
  return ['\x1f\x8b\x08', '\x78\x01', '\x78\x9c', '\x78\xda'].some((magic) => hasMagic(head, magic));
}

export async function probeMarked(source: ByteSource, recipe: MarkedRecipe): Promise<Probe> {
  const { offset, size: length } = recipe;
  if (offset >= source.size) fail('entryOutside');
  const room = sliceSource(source, offset, lengthWithin(source.size, offset, recipe.storedSize));
  const head = await room.read(0, 3);
  const wrapper = wrapperOf(head);
  let damaged = hasUsualHeader(head);

  for (const stream of wrapper ? [wrapper, 'deflate' as const] : ['deflate' as const]) {
    const inflater = new StreamInflater(room, stream);
    const buffer = new Uint8Array(Math.min(KEPT_BYTES, Math.max(length + 1, Math.min(length * 8, 64 * KiB))));
    await inflater.fill(buffer);
    // Past the room, the length can only be the unpacked size.
    await inflater.skipTo(Math.max(inflater.produced, length > room.size ? length + 1 : MAX_SIZE));
    const { produced, consumed, state } = inflater;
    if (state === 'ended' && (produced === length || consumed === length)) {
      const bytes = produced <= buffer.length ? buffer.subarray(0, produced) : undefined;
      return { stream, size: produced, storedSize: consumed, bytes };
    }
    damaged ||= consumed >= CONVINCING_RUN_BYTES && produced > 2 * consumed;
  }
  if (damaged) fail('badStream');
  if (length > room.size) fail('overlapsNext', { length });
  return { stream: 'stored', size: length, storedSize: length };
}

export async function openMarkedContent(source: ByteSource, recipe: MarkedRecipe): Promise<EntrySource> {
  const { stream, size, storedSize, bytes } = await probeMarked(source, recipe);
  const stored = sliceSource(source, recipe.offset, storedSize);
  if (stream === 'stored') return { ...stored, storedSize };
  return {
    ...(bytes ? memorySource(bytes) : inflateSource(stored, stream, size)),
    storedSize,
    codecs: new Set([stream]),
  };
}
