import { LIMITS } from '../../base/limits';
import type { Extent, Part, Structure } from '../../contracts/structure';

/** A run of bytes that belong to the same things. */
export interface Segment extends Extent {
  /** Of those that claim it, the one that starts last. Absent in a gap. */
  owner?: Owner;
  /** Another that claims it too. */
  rival?: Owner;
}

/** A part, or a block by its index. */
export type Owner = Part | number;

interface Claim {
  owner: Owner;
  start: number;
  end: number;
}

/** Which part or block each byte of the file belongs to. */
export class ByteMap {
  /** In order, from the first byte to the last. */
  readonly segments: Segment[] = [];
  readonly overlapping = new Set<Owner>();
  readonly pastEnd = new Set<Owner>();

  constructor(structure: Structure, fileSize: number) {
    const open: Claim[] = [];
    let at = 0;
    const advanceTo = (limit: number): void => {
      for (;;) {
        // Those further down that have ended are dropped as they come up.
        for (const depth of [1, 2]) while ((open.at(-depth)?.end ?? Infinity) <= at) open.splice(-depth, 1);
        if (at >= limit) return;
        const [top, below] = [open.at(-1), open.at(-2)];
        const end = Math.min(limit, top?.end ?? limit, below?.end ?? limit);
        this.segments.push({ offset: at, length: end - at, owner: top?.owner, rival: below?.owner });
        at = end;
      }
    };

    for (const claim of this.claimsOf(structure, fileSize)) {
      advanceTo(claim.start);
      if (open.length > 0) this.overlapping.add(claim.owner).add(open.at(-1)!.owner);
      open.push(claim);
    }
    advanceTo(fileSize);
  }

  /** Those that reach into the extent. */
  within({ offset, length }: Extent): Segment[] {
    return this.segments.slice(this.indexAt(offset), this.indexAt(offset + length - 1) + 1);
  }

  private indexAt(offset: number): number {
    let [low, high] = [0, this.segments.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.segments[middle].offset <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** By their starts, and the longer first. */
  private claimsOf({ parts, blockCount, block }: Structure, fileSize: number): Claim[] {
    const claims: Claim[] = [];
    const add = (owner: Owner, { offset, length }: Extent): void => {
      if (offset + length > fileSize) this.pastEnd.add(owner);
      if (offset < fileSize && length > 0) claims.push({ owner, start: offset, end: offset + length });
    };
    for (const part of parts) add(part, part);
    for (let index = 0, unused = 0; index < blockCount; index++) {
      const found = block(index);
      // A protector's block table runs on over other data, which then reads as millions of blocks.
      if (found && (found.entry || (found.offset + found.length <= fileSize && unused++ < LIMITS.entries)))
        add(index, found);
    }
    claims.sort((a, b) => a.start - b.start || b.end - a.end);

    // A size that passes the end of the file is false, so it counts only up to whatever comes next.
    for (let at = claims.length - 1, next = fileSize; at >= 0; at--) {
      if (claims[at + 1]?.start > claims[at].start) next = claims[at + 1].start;
      if (claims[at].end > fileSize) claims[at].end = next;
    }
    return claims;
  }
}
