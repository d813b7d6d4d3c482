import { FieldWriter } from '../base/fieldWriter';

/**
 * Unpacks `input`, which has no mask byte, into `output` and returns the number of bytes written.
 * That can be fewer than `output.length`. A stream that holds more stops when `output` is full,
 * as it does in the games, unless that would skip its checksum (zlib, bzip2): then it fails.
 * A decoder may also append what it wrote to `blocks`, as deflate blocks that can be chained.
 */
export type Decoder = (input: Uint8Array, output: Uint8Array, blocks?: FieldWriter) => number;
