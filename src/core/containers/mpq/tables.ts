import { viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';

export const RECORD_BYTES = 16;
export const SLOT_NEVER_USED = 0xffffffff;
export const SLOT_DELETED = 0xfffffffe;
/** The games keep only these bits of a table size or a block index. */
export const INDEX_MASK = 0x0fffffff;

export const Flag = {
  imploded: 0x00000100,
  compressed: 0x00000200,
  encrypted: 0x00010000,
  adjustedKey: 0x00020000,
  patch: 0x00100000,
  oneUnit: 0x01000000,
  deletion: 0x02000000,
  sectorChecksums: 0x04000000,
  exists: 0x80000000,
} as const;

export const flagsOf = (names: readonly (keyof typeof Flag)[] = []): number =>
  names.reduce((flags, name) => flags | Flag[name], 0);

export const PACKED_FLAGS = Flag.imploded | Flag.compressed;

export interface Block {
  /** From the header. */
  offset: number;
  storedSize: number;
  size: number;
  flags: number;
}

export interface Slot {
  hashA: number;
  hashB: number;
  locale: number;
  platform: number;
  /** A block index, SLOT_NEVER_USED or SLOT_DELETED. */
  block: number;
}

/** A decrypted hash table. Slots become objects only when asked for, since most can be empty. */
export class SlotTable {
  readonly length: number;
  private readonly view: DataView;
  private chainEnds?: Int32Array;

  constructor(readonly bytes: Uint8Array) {
    this.length = Math.floor(bytes.length / RECORD_BYTES);
    this.view = viewOf(bytes);
  }

  blockAt(index: number): number {
    return this.view.getUint32(index * RECORD_BYTES + 12, true);
  }

  /** The never-used slot at which a search from `home` stops; -1 in a full table. */
  chainEnd(home: number): number {
    if (!this.chainEnds) {
      this.chainEnds = new Int32Array(this.length);
      // The second round carries the first free slot over the wrap.
      for (let step = 2 * this.length - 1, end = -1; step >= 0; step--) {
        const index = step % this.length;
        if (this.blockAt(index) === SLOT_NEVER_USED) end = index;
        this.chainEnds[index] = end;
      }
    }
    // Slots that lie past the end of the file do not stop a search.
    return this.chainEnds[home < this.length ? home : 0];
  }

  /** How many slots point at a block, sound or not. */
  countUsed(): number {
    let used = 0;
    for (let index = 0; index < this.length; index++) if (this.blockAt(index) < SLOT_DELETED) used++;
    return used;
  }

  at(index: number): Slot {
    const at = index * RECORD_BYTES;
    return {
      hashA: this.view.getUint32(at, true),
      hashB: this.view.getUint32(at + 4, true),
      locale: this.view.getUint16(at + 8, true),
      platform: this.view.getUint8(at + 10),
      block: this.blockAt(index),
    };
  }
}

/** Blocks by index. Protected maps declare millions of junk ones, so they are read on demand. */
export interface BlockTable {
  readonly length: number;
  at(index: number): Block;
}

export function blockTable(bytes: Uint8Array, highOffsets?: Uint8Array): BlockTable {
  const view = viewOf(bytes);
  const high = highOffsets && new Cursor(highOffsets);
  return {
    length: Math.floor(bytes.length / RECORD_BYTES),
    at: (index) => ({
      offset: view.getUint32(index * RECORD_BYTES, true) + (high ? high.seek(index * 2).u16() * 2 ** 32 : 0),
      storedSize: view.getUint32(index * RECORD_BYTES + 4, true),
      size: view.getUint32(index * RECORD_BYTES + 8, true),
      flags: view.getUint32(index * RECORD_BYTES + 12, true),
    }),
  };
}
