import {
  DISTANCE_CODES,
  END_LENGTH,
  LENGTH_BASES,
  LENGTH_CODES,
  LENGTH_EXTRA_BITS,
  LITERAL_CODES,
} from './codes';

function longestMatch(bytes, at, windowSize) {
  let best = { length: 0, distance: 0 };
  for (let distance = 1; distance <= Math.min(at, windowSize); distance++) {
    let length = 0;
    while (
      length < END_LENGTH - 1 &&
      at + length < bytes.length &&
      bytes[at + length] === bytes[at + length - distance]
    )
      length++;
    if (length > best.length && length >= (distance <= 256 ? 2 : 3)) best = { length, distance };
  }
  return best;
}

/**
 * A slow PKWARE encoder for the variants that the product only reads.
 * `windowBits` is the header's byte: 4, 5 or 6, for a window of 1024, 2048 or 4096 bytes.
 */
export function implodeWith(bytes, { codedLiterals, windowBits }) {
  if (![4, 5, 6].includes(windowBits)) throw new RangeError('windowBits must be 4, 5 or 6');
  const stream = [];
  const put = ({ bits, width }) => {
    for (let index = 0; index < width; index++) stream.push((bits >> index) & 1);
  };
  const putLength = (length) => {
    const symbol = LENGTH_BASES.findLastIndex((base) => base <= length);
    stream.push(1);
    put(LENGTH_CODES[symbol]);
    put({ bits: length - LENGTH_BASES[symbol], width: LENGTH_EXTRA_BITS[symbol] });
  };

  put({ bits: codedLiterals ? 1 : 0, width: 8 });
  put({ bits: windowBits, width: 8 });
  for (let at = 0; at < bytes.length;) {
    const { length, distance } = longestMatch(bytes, at, 64 << windowBits);
    if (length === 0) {
      stream.push(0);
      put(codedLiterals ? LITERAL_CODES[bytes[at]] : { bits: bytes[at], width: 8 });
    } else {
      const lowBits = length === 2 ? 2 : windowBits;
      putLength(length);
      put(DISTANCE_CODES[(distance - 1) >> lowBits]);
      put({ bits: distance - 1, width: lowBits });
    }
    at += length || 1;
  }
  putLength(END_LENGTH);

  const packed = new Uint8Array(Math.ceil(stream.length / 8));
  stream.forEach((bit, index) => (packed[index >> 3] |= bit << (index & 7)));
  return packed;
}
