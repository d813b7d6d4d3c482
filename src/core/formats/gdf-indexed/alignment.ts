import { alignUp } from '../../io/bytes';

export const USUAL_ALIGNMENT = 2048;
const LARGEST_ALIGNMENT = 65536;

export interface Placed {
  offset: number;
  /** Undefined where the entry is compressed, so that the index does not tell. */
  storedSize?: number;
}

/** The alignment is stored nowhere, so it is inferred from where the entries with data start. */
export function inferAlignment(placed: readonly Placed[]): number {
  if (placed.length === 0) return USUAL_ALIGNMENT;
  let largest = LARGEST_ALIGNMENT;
  for (const { offset } of placed) while (offset % largest !== 0) largest /= 2;
  if (largest <= USUAL_ALIGNMENT) return largest;

  // A few offsets can share a larger power of two by chance. Only a gap that needs it shows that it is meant.
  const sorted = placed.toSorted((a, b) => a.offset - b.offset);
  const explains = (alignment: number): boolean =>
    sorted.slice(1).every(({ offset }, previous) => {
      const before = sorted[previous];
      return (
        before.storedSize === undefined || alignUp(before.offset + before.storedSize, alignment) >= offset
      );
    });
  const hasEvidence = sorted.slice(0, -1).some(({ storedSize }) => storedSize !== undefined);
  if (!hasEvidence) return Math.min(largest, 2 * USUAL_ALIGNMENT);
  let alignment = USUAL_ALIGNMENT;
  while (alignment < largest && !explains(alignment)) alignment *= 2;
  return alignment;
}
