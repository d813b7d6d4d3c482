import { alignUp } from '../../base/bytes';

const USUAL_ALIGNMENT = 2048;
const WIDE_ALIGNMENT = 4096;
const LARGEST_ALIGNMENT = 65536;
/** So many streams do not all end in the second half of 4096 bytes by chance. */
const CONVINCING_STREAMS = 4;

export interface Placed {
  offset: number;
  /** Undefined where the entry is compressed, so that the index does not tell. */
  storedSize?: number;
}

/**
 * The alignment is stored nowhere, so it is inferred from where the entries with data start.
 * `dataStart` is where the packer starts the data before it rounds up.
 */
export function inferAlignment(placed: readonly Placed[], dataStart = Infinity): number {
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
  const streams = sorted.slice(0, -1).filter(({ storedSize }) => storedSize === undefined).length;
  if (streams === sorted.length - 1) return WIDE_ALIGNMENT;
  const startsLate = alignUp(dataStart, USUAL_ALIGNMENT) < sorted[0].offset;
  let alignment = startsLate || streams >= CONVINCING_STREAMS ? WIDE_ALIGNMENT : USUAL_ALIGNMENT;
  while (alignment < largest && !explains(alignment)) alignment *= 2;
  return alignment;
}
