import type { CellDetail } from '../../../contracts/views/table';

/**
 * A row as one string, where none of its cells holds the joiner. A large table has over ten million cells:
 * as strings of their own they would take seconds to reach the page, and ten times the memory.
 */
export type Packed = string | readonly string[];

export const JOINER = '\x1f';
const MOST_UNPACKED = 256;

export function pack(cells: readonly string[]): Packed {
  return cells.some((cell) => cell.includes(JOINER)) ? cells : cells.join(JOINER);
}

export const unpack = (packed: Packed): readonly string[] =>
  typeof packed === 'string' ? packed.split(JOINER) : packed;

export const joinedOf = (packed: Packed): string =>
  typeof packed === 'string' ? packed : packed.join(JOINER);

/** Without the empty cells at its end. */
export function trimmed(packed: Packed): string {
  const text = joinedOf(packed);
  let end = text.length;
  while (text[end - 1] === JOINER) end--;
  return text.slice(0, end);
}

/** The rows that were asked for last, which are those on show. */
const unpacked = new Map<PackedRow, readonly string[]>();

export class PackedRow {
  constructor(
    readonly id: number,
    readonly packed: Packed,
    /** What it was before any change. Undefined for a new row. */
    readonly original: Packed | undefined,
    readonly details?: Record<number, CellDetail>,
  ) {}

  get cells(): readonly string[] {
    if (!unpacked.has(this)) {
      if (unpacked.size >= MOST_UNPACKED) unpacked.clear();
      unpacked.set(this, unpack(this.packed));
    }
    return unpacked.get(this)!;
  }

  cellAt(column: number): string {
    const { packed } = this;
    if (typeof packed !== 'string') return packed[column] ?? '';
    let start = 0;
    for (let skipped = 0; skipped < column; skipped++) {
      start = packed.indexOf(JOINER, start) + 1;
      if (start === 0) return '';
    }
    const end = packed.indexOf(JOINER, start);
    return packed.slice(start, end < 0 ? undefined : end);
  }

  get isChanged(): boolean {
    const { original, packed } = this;
    // A short row may have grown by empty cells.
    return original !== packed && (original === undefined || trimmed(original) !== trimmed(packed));
  }

  get joined(): string {
    return joinedOf(this.packed);
  }

  /** Undefined where the cell is unchanged. */
  formerText(column: number): string | undefined {
    if (this.original === undefined) return '';
    if (this.original === this.packed) return undefined;
    const former = unpack(this.original)[column] ?? '';
    return former === (this.cells[column] ?? '') ? undefined : former;
  }
}
