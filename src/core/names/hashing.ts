import type { Archive, RawName } from '../archive/archive';
import { HashedGdf } from '../formats/gdf-hashed/archive';
import { MpqArchive } from '../formats/mpq/archive';
import { CRYPT_TABLE } from '../formats/mpq/cipher';
import type { HashIndex } from '../formats/mpq/hashIndex';
import { CASE_FOLDING, HashRow } from '../formats/mpq/nameHash';

/** The start of a name with the state of the first name hash after it, which all that start so can share. */
export interface Prefix {
  readonly text: RawName;
  readonly hash: number;
  readonly mix: number;
}

export const ROOT: Prefix = { text: '', hash: 0x7fed7fed, mix: 0xeeeeeeee | 0 };

const ROW = CRYPT_TABLE.slice(HashRow.a << 8, (HashRow.a + 1) << 8);

/** Undefined for HET tables, whose hash starts from a name's length, and for archives that store names. */
export function classicIndexOf(archive: Archive): HashIndex | undefined {
  if (archive instanceof HashedGdf) return archive.index;
  return archive instanceof MpqArchive && archive.directory.slots ? archive.directory.index : undefined;
}

/** The first name hash, piece by piece. "/" is hashed as it stands, so give it the slash that is meant. */
export class PieceHasher {
  hash = 0;
  private mix = 0;
  /** GDF leaves the byte after one of these unfolded. */
  private readonly firstLeadByte: number;

  constructor(archive: Archive) {
    this.firstLeadByte = archive.format === 'mpq' ? 0x100 : 0x81;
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
      const byte: number = trailing ? code : CASE_FOLDING[code];
      trailing = !trailing && code >= this.firstLeadByte;
      hash = ROW[byte] ^ (hash + mix);
      mix = (byte + hash + mix + (mix << 5) + 3) | 0;
    }
    this.hash = hash;
    this.mix = mix;
    return this;
  }

  extend(prefix: Prefix, piece: RawName): Prefix {
    this.start(prefix).add(piece);
    return { text: prefix.text + piece, hash: this.hash, mix: this.mix };
  }
}
