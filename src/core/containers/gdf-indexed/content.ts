import { hasMagic, KiB, MiB, toByteString } from '../../base/bytes';
import { inflateSource, StreamInflater, type StreamKind } from '../../base/inflateSource';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import {
  lengthWithin,
  memorySource,
  sliceSource,
  type ByteSource,
  type EntrySource,
} from '../../base/source';
import { words as baseWords } from '../../base/words';
import { inflateWhole } from '../../codecs/zlib/inflate';
import { words } from './words';

/** An entry whose reserved word claims that it is compressed. */
export interface MarkedRecipe {
  kind: 'gdf-indexed';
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
const HEAD_BYTES = 16;
const BlockKind = { fixed: 1, dynamic: 2 } as const;
/** The bytes before and behind the raw deflate data of zlib and of a plain gzip. */
const WRAPPINGS = { zlib: { header: 2, trailer: 4 }, gzip: { header: 10, trailer: 8 } };
const GZIP_FLAGS_AT = 3;

const blockKindOf = (firstByte: number): number => (firstByte >> 1) & 3;

function wrapperOf(head: Uint8Array): StreamKind | undefined {
  if (hasMagic(head, '\x1f\x8b\x08')) return 'gzip';
  const zlib = (head[0] & 0x8f) === 8 && !(head[1] & 0x20) && (head[0] * 256 + head[1]) % 31 === 0;
  return zlib ? 'zlib' : undefined;
}

/** The headers that real packers write. Text can start with the others, and with "x^". */
function hasUsualHeader(head: Uint8Array): boolean {
  if (hasMagic(head, 'x^')) return /[^\t\n\r -~]/.test(toByteString(head));
  return ['\x1f\x8b\x08', '\x78\x01', '\x78\x9c', '\x78\xda'].some((magic) => hasMagic(head, magic));
}

/** Inflates until the stream stops, or neither meaning of `length` can hold any more. */
async function inflateAgainst(inflater: StreamInflater, length: number): Promise<StreamInflater> {
  const undecided = (): boolean => inflater.produced <= length || inflater.consumed <= length;
  while (inflater.state === 'running' && inflater.produced < MAX_SIZE && undecided())
    await inflater.skipTo(inflater.produced + Math.min(MiB, length + KiB));
  return inflater;
}

/** Plain data hardly ever holds the three valid code tables of a dynamic block, or a long run of matches. */
function showsDeflate({ consumed, produced }: StreamInflater, firstByte: number): boolean {
  if (blockKindOf(firstByte) === BlockKind.dynamic && produced > 0) return true;
  return consumed >= CONVINCING_RUN_BYTES && produced > 2 * consumed;
}

/** A run of one byte can read as fixed-code literals, which the zeros of the padding then end. */
async function endsByPadding(
  room: ByteSource,
  firstByte: number,
  length: number,
  consumed: number,
): Promise<boolean> {
  if (blockKindOf(firstByte) !== BlockKind.fixed || length < CONVINCING_RUN_BYTES || consumed <= length)
    return false;
  return !(await room.read(length, Math.min(consumed - length, HEAD_BYTES))).some(Boolean);
}

/** Whether a whole stream of the right length lies inside a wrapper whose header or checksum is damaged. */
async function hasIntactCore(room: ByteSource, length: number): Promise<boolean> {
  for (const { header, trailer } of Object.values(WRAPPINGS)) {
    if (room.size <= header + trailer) break;
    const core = new StreamInflater(sliceSource(room, header, room.size - header), 'deflate');
    const { state, produced, consumed } = await inflateAgainst(core, length);
    const fits = produced === length || header + consumed + trailer === length;
    if (state === 'ended' && fits && produced >= HEAD_BYTES) return true;
  }
  return false;
}

/** The usual case, for which the inflater of sectors is several times as fast as the one that streams. */
async function soundZlibIn(room: ByteSource, length: number): Promise<Probe | undefined> {
  if (length > KEPT_BYTES) return undefined;
  const stored = await room.read(0, 2 * length + KiB);
  const found = await inflateWhole(stored, Math.min(KEPT_BYTES, length * LIMITS.expansionRatio));
  if (!found || (found.bytes.length !== length && found.consumed !== length)) return undefined;
  return { stream: 'zlib', size: found.bytes.length, storedSize: found.consumed, bytes: found.bytes };
}

export async function probeMarked(source: ByteSource, recipe: MarkedRecipe): Promise<Probe> {
  const { offset, size: length } = recipe;
  if (offset >= source.size) fail(baseWords.entryOutside);
  const room = sliceSource(source, offset, lengthWithin(source.size, offset, recipe.storedSize));
  const head = await room.read(0, Math.max(3, Math.min(length, HEAD_BYTES)));
  const wrapper = wrapperOf(head);
  const sound = wrapper === 'zlib' && (await soundZlibIn(room, length));
  if (sound) return sound;
  let damaged = hasUsualHeader(head);

  for (const stream of wrapper ? [wrapper, 'deflate' as const] : ['deflate' as const]) {
    const inflater = new StreamInflater(room, stream);
    const buffer = new Uint8Array(Math.min(KEPT_BYTES, Math.max(length + 1, Math.min(length * 8, 64 * KiB))));
    await inflater.fill(buffer);
    const { produced, consumed, state } = await inflateAgainst(inflater, length);
    if (state === 'ended' && (produced === length || consumed === length)) {
      if (stream === 'deflate' && (await endsByPadding(room, head[0], length, consumed))) break;
      const bytes = produced <= buffer.length ? buffer.subarray(0, produced) : undefined;
      return { stream, size: produced, storedSize: consumed, bytes };
    }
    if (state === 'ended' && stream !== 'deflate')
      fail(baseWords.streamSizeMismatch, { found: produced, expected: length });
    damaged ||= showsDeflate(inflater, head[stream === 'zlib' ? 2 : 0]);
  }
  if (damaged || (await hasIntactCore(room, length))) fail(baseWords.badStream);
  if (length > room.size) fail(words.overlapsNext, { length });
  return { stream: 'stored', size: length, storedSize: length };
}

/** Undefined for a gzip whose header has optional fields. */
async function rawStreamOf(stored: ByteSource, stream: StreamKind): Promise<ByteSource | undefined> {
  if (stream === 'deflate') return stored;
  if (stream === 'gzip' && (await stored.read(GZIP_FLAGS_AT, 1))[0] !== 0) return undefined;
  const { header, trailer } = WRAPPINGS[stream];
  return sliceSource(stored, header, stored.size - header - trailer);
}

export async function openMarkedContent(source: ByteSource, recipe: MarkedRecipe): Promise<EntrySource> {
  const { stream, size, storedSize, bytes } = await probeMarked(source, recipe);
  const stored = sliceSource(source, recipe.offset, storedSize);
  if (stream === 'stored') return { ...stored, storedSize };
  return {
    ...(bytes ? memorySource(bytes) : inflateSource(stored, stream, size)),
    storedSize,
    codecs: new Set([stream]),
    deflated: await rawStreamOf(stored, stream),
  };
}
