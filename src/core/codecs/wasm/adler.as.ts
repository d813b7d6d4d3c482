const MODULUS: u32 = 65521;
/** The most bytes whose sums fit in 32 bits. */
const MAX_RUN: usize = 5552;

function total(lanes: v128): u32 {
  return (
    i32x4.extract_lane(lanes, 0) +
    i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3)
  );
}

export function updateAdler(adler: u32, at: usize, end: usize): u32 {
  let low = adler & 0xffff;
  let high = adler >> 16;
  while (at < end) {
    const runEnd = min(end, at + MAX_RUN);
    // Of sixteen bytes, the first enters the high sum sixteen times and the last once.
    let sums = i32x4.splat(0);
    let earlierSums = i32x4.splat(0);
    let weighted = i32x4.splat(0);
    high += low * u32((runEnd - at) & ~15);
    for (; at + 16 <= runEnd; at += 16) {
      const bytes = v128.load(at);
      const front = i16x8.extend_low_i8x16_u(bytes);
      const back = i16x8.extend_high_i8x16_u(bytes);
      earlierSums = i32x4.add(earlierSums, sums);
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.add(front, back)));
      weighted = i32x4.add(weighted, i32x4.dot_i16x8_s(front, i16x8(16, 15, 14, 13, 12, 11, 10, 9)));
      weighted = i32x4.add(weighted, i32x4.dot_i16x8_s(back, i16x8(8, 7, 6, 5, 4, 3, 2, 1)));
    }
    low += total(sums);
    high += total(earlierSums) * 16 + total(weighted);
    for (; at < runEnd; at++) {
      low += load<u8>(at);
      high += low;
    }
    low %= MODULUS;
    high %= MODULUS;
  }
  return (high << 16) | low;
}
