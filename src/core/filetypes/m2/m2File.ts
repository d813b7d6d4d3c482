import { hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import { words as baseWords } from '../../base/words';
import { words as filetypeWords } from '../words';

/** Items of one size that are known to lie inside their file. */
export class Items {
  constructor(
    readonly count: number,
    private readonly itemBytes: number,
    private readonly data: Uint8Array,
    private readonly start: number,
  ) {
    if (count > 0 && start + count * itemBytes > data.length)
      fail(baseWords.endsEarly, { needed: start + count * itemBytes, found: data.length });
    this.cursor = new Cursor(data);
  }

  private readonly cursor: Cursor;

  /** Good until the next call. */
  at(index: number, field = 0): Cursor {
    if (!(index < this.count)) fail(filetypeWords.damagedAssetData, { format: 'M2' });
    return this.cursor.seek(this.start + index * this.itemBytes + field);
  }

  /** For a table that may be shorter than the indexes into it. */
  lookUp(index: number): number {
    return index >= 0 && index < this.count ? this.at(index).i16() : -1;
  }

  map<Result>(read: (item: Cursor, index: number) => Result): Result[] {
    return Array.from({ length: this.count }, (_, index) =>
      read(new Cursor(this.data, this.start + index * this.itemBytes), index),
    );
  }
}

/** Reads a count and an offset into `data`. */
export function readItems(cursor: Cursor, itemBytes: number, data = cursor.data): Items {
  return new Items(cursor.u32(), itemBytes, data, cursor.u32());
}

/** Where the header has each array: before version 264, and from it on. */
const HEADER = {
  loops: [0x14, 0x14],
  sequences: [0x1c, 0x1c],
  bones: [0x34, 0x2c],
  vertices: [0x44, 0x3c],
  views: [0x4c, 0x44],
  colours: [0x54, 0x48],
  textures: [0x5c, 0x50],
  opacities: [0x64, 0x58],
  textureMotions: [0x74, 0x60],
  materials: [0x84, 0x70],
  textureLookup: [0x94, 0x80],
  mappingLookup: [0x9c, 0x88],
  opacityLookup: [0xa4, 0x90],
  textureMotionLookup: [0xac, 0x98],
  lights: [0x11c, 0x108],
  ribbons: [0x134, 0x120],
  particles: [0x13c, 0x128],
} as const;

const MAX_VIEWS = 16;

export class M2File {
  readonly version: number;
  /** Before Wrath of the Lich King, everything lies in the one file and on one timeline. */
  readonly isEarly: boolean;
  /** Before The Burning Crusade, bones and sections are shorter and rotations are floats. */
  readonly isClassic: boolean;

  constructor(readonly bytes: Uint8Array) {
    if (hasMagic(bytes, 'MD21')) fail(filetypeWords.unsupportedVariant, { format: 'M2', variant: 'MD21' });
    if (!hasMagic(bytes, 'MD20')) fail(filetypeWords.notThisFormat, { format: 'M2' });
    this.version = new Cursor(bytes, 4).u32();
    if (this.version < 256 || this.version > 272)
      fail(filetypeWords.unsupportedVariant, { format: 'M2', variant: `v${this.version}` });
    this.isEarly = this.version < 264;
    this.isClassic = this.version < 260;
  }

  get trackBytes(): number {
    return this.isEarly ? 28 : 20;
  }

  get viewCount(): number {
    const count = this.count('views');
    return count > MAX_VIEWS ? fail(filetypeWords.damagedAssetHeader, { format: 'M2' }) : count;
  }

  count(name: keyof typeof HEADER): number {
    return this.field(name).u32();
  }

  items(name: keyof typeof HEADER, itemBytes: number): Items {
    return readItems(this.field(name), itemBytes);
  }

  private field(name: keyof typeof HEADER): Cursor {
    return new Cursor(this.bytes, HEADER[name][this.isEarly ? 0 : 1]);
  }
}
