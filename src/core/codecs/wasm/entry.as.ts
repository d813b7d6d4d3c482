// The codecs that JavaScript cannot run at native speed.
// Data passes through fixed buffers, so memory never grows, whatever the size of a file.
export { foldForCrc32 } from '../crc32/fold.as';
export { DISTANCE_LOOKUP, explode, LENGTH_LOOKUP, LITERAL_LOOKUP } from '../pkware/explode.as';
export { DISTANCE_SYMBOLS, implode, MATCH_OPENINGS } from '../pkware/implode.as';
export { lastByteBits } from '../zlib/fixedBlock.as';
export { blocksEnd, inflate, lastBlockStart } from '../zlib/inflate.as';
