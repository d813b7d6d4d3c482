import type { Box } from '../../contracts/views/sprite';
import type { Bits } from './bits';

/** A direction interleaves nothing: each kind of value has a stream of its own. */
export interface Streams {
  /** A bit for each revisited cell: whether it repeats. */
  repeats?: Bits;
  /** Four bits for each revisited cell: which of its colours change. */
  masks: Bits;
  /** A bit for each cell with new colours: whether they come whole or as steps. */
  encodings?: Bits;
  wholeColors: Bits;
  /** The steps between colours for every frame, then the pixels for every frame. */
  codes: Bits;
}

export interface DirectionHeader {
  boxes: (Box & { isBottomUp: boolean })[];
  /** The palette indexes in use. Colours are numbered within these. */
  usedIndexes: number[];
  streams: Streams;
}

const FIELD_BITS = [0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 26, 28, 30, 32];
const STREAM_SIZE_BITS = 20;

export function readDirectionHeader(bits: Bits, frameCount: number): DirectionHeader {
  bits.unsigned(32);
  const [hasWholeColors, hasRepeats] = [bits.unsigned(1), bits.unsigned(1)];
  const [unusedBits, widthBits, heightBits, xBits, yBits, extraBits, codedSizeBits] = Array.from(
    { length: 7 },
    () => FIELD_BITS[bits.unsigned(4)],
  );
  let extraBytes = 0;
  const boxes = Array.from({ length: frameCount }, () => {
    bits.unsigned(unusedBits);
    const [width, height] = [bits.unsigned(widthBits), bits.unsigned(heightBits)];
    const [x, y] = [bits.signed(xBits), bits.signed(yBits)];
    extraBytes += bits.unsigned(extraBits);
    bits.unsigned(codedSizeBits);
    const isBottomUp = bits.unsigned(1) === 1;
    return { x, y: isBottomUp ? y : y - height + 1, width, height, isBottomUp };
  });
  if (extraBytes > 0) bits.skipWholeBytes(extraBytes);

  const sizes = [hasRepeats, 1, hasWholeColors, hasWholeColors].map((has) =>
    bits.unsigned(has * STREAM_SIZE_BITS),
  );
  const usedIndexes = [...Array(256).keys()].filter(() => bits.unsigned(1));
  const [repeats, masks, encodings, wholeColors] = sizes.map((size) => bits.split(size));
  const streams = {
    repeats: repeats.remaining ? repeats : undefined,
    masks,
    encodings: encodings.remaining ? encodings : undefined,
    wholeColors,
    codes: bits,
  };
  return { boxes, usedIndexes, streams };
}
