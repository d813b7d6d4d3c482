import type { Archive, RawName } from '../../../contracts/archive';
import { CRYPT_TABLE } from './cipher';
import { CASE_FOLDING, HashRow } from './nameHash';

/** The start of a name with the state of the first name hash after it, which all that start so can share. */
export interface Prefix {
  readonly text: RawName;
  readonly hash: number;
  readonly mix: number;
}

export const ROOT: Prefix = { text: '', hash: 0x7fed7fed, mix: 0xeeeeeeee | 0 };

const ROW = CRYPT_TABLE.slice(HashRow.a << 8, (HashRow.a + 1) << 8);
const FOLDING = CASE_FOLDING;

/** Each sum is cut to 32 bits at once, or the engine works in floating point at half the speed. */
const nextMix = (byte: number, hash: number, mix: number): number =>
  (((byte + 3 + hash) | 0) + Math.imul(mix, 33)) | 0;

/** The first name hash, piece by piece. "/" is hashed as it stands, so give it the slash that is meant. */
export class PieceHasher {
  hash = 0;
  private mix = 0;
  private readonly firstLeadByte: number;

  constructor(archive: Archive) {
    this.firstLeadByte = archive.stormHashing?.firstLeadByte ?? 0x100;
  }

  start(prefix: Prefix): this {
    this.hash = prefix.hash;
    this.mix = prefix.mix;
    return this;
  }

  add(piece: RawName): this {
    let { hash, mix } = this;
    let trailing = false;
    for (let index = 0; index < piece.length; index++) {
      const code = piece.charCodeAt(index) & 255;
      const byte: number = trailing ? code : FOLDING[code];
      trailing = !trailing && code >= this.firstLeadByte;
      hash = ROW[byte] ^ ((hash + mix) | 0);
      mix = nextMix(byte, hash, mix);
    }
    this.hash = hash;
    this.mix = mix;
    return this;
  }

  extend(prefix: Prefix, piece: RawName): Prefix {
    this.start(prefix).add(piece);
    return { text: prefix.text + piece, hash: this.hash, mix: this.mix };
  }

  pack(texts: readonly RawName[]): HashBatch {
    const bytes = new Uint8Array(texts.reduce((length, text) => length + text.length, 0));
    const ends = new Int32Array(texts.length);
    let at = 0;
    texts.forEach((text, position) => {
      for (let index = 0, trailing = false; index < text.length; index++) {
        const code = text.charCodeAt(index) & 255;
        bytes[at++] = trailing ? code : FOLDING[code];
        trailing = !trailing && code >= this.firstLeadByte;
      }
      ends[position] = at;
    });
    return { texts, bytes, ends };
  }
}

/** Texts that are tried in many places, folded once into bytes, which hash several times faster than strings. */
export interface HashBatch {
  readonly texts: readonly RawName[];
  readonly bytes: Uint8Array;
  readonly ends: Int32Array;
}

const wordOf = (filter: Int32Array, hash: number): number => (hash >>> 10) & (filter.length - 1);
const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5));

/** Two bits of one word for each hash. It turns nearly every candidate away, and is small enough for the cache. */
export function hashFilterOf({ entries }: Archive): Int32Array {
  const filter = new Int32Array(2 ** (32 - Math.clz32(Math.max(4096, entries.length))));
  for (const { hashA } of entries) filter[wordOf(filter, hashA)] |= bitsOf(hashA);
  return filter;
}

export function passes(filter: Int32Array, hash: number): boolean {
  return (~filter[wordOf(filter, hash)] & bitsOf(hash)) === 0;
}

/** The positions of the texts whose first hash, between `prefix` and the folded `ending`, passes the filter. */
export function sift(
  filter: Int32Array,
  prefix: Prefix,
  { bytes, ends }: HashBatch,
  ending: Uint8Array,
): number[] {
  const row = ROW;
  const positions: number[] = [];
  for (let position = 0, at = 0; position < ends.length; position++) {
    let hash = prefix.hash | 0;
    let mix = prefix.mix | 0;
    for (const end = ends[position]; at < end; at++) {
      const byte = bytes[at];
      hash = row[byte] ^ ((hash + mix) | 0);
      mix = nextMix(byte, hash, mix);
    }
    for (let tail = 0; tail < ending.length; tail++) {
      const byte = ending[tail];
      hash = row[byte] ^ ((hash + mix) | 0);
      mix = nextMix(byte, hash, mix);
    }
    if (passes(filter, hash)) positions.push(position);
  }
  return positions;
}
