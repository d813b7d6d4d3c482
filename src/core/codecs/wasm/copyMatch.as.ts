// For each distance under 16: the lanes that repeat so many bytes, and how much of a vector is whole repeats.
const CYCLES = memory.data(16 * 16, 16);
const STRIDES = memory.data(16);
for (let distance: u32 = 1; distance < 16; distance++) {
  for (let lane: u32 = 0; lane < 16; lane++) store<u8>(CYCLES + 16 * distance + lane, lane % distance);
  store<u8>(STRIDES + distance, 16 - (16 % distance));
}

/** Can write up to 15 bytes past `end`. */
export function copyMatch(to: usize, end: usize, distance: u32): void {
  if (distance >= 16) {
    do v128.store(to, v128.load(to - distance));
    while ((to += 16) < end);
  } else {
    const pattern = i8x16.swizzle(v128.load(to - distance), v128.load(CYCLES + 16 * distance));
    const stride = load<u8>(STRIDES + distance);
    do v128.store(to, pattern);
    while ((to += stride) < end);
  }
}
