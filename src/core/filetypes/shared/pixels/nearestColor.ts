export type ColorMatcher = (red: number, green: number, blue: number) => number;

/** Finds the index of the nearest colour, and the lowest of equal ones. `palette` is red, green and blue bytes. */
export function colorMatcher(
  palette: Uint8Array,
  isAllowed: (index: number) => boolean = () => true,
): ColorMatcher {
  const greenOf = (index: number): number => palette[index * 3 + 1];
  const byGreen = Uint16Array.from({ length: palette.length / 3 }, (_, index) => index)
    .filter((index) => isAllowed(index))
    .sort((a, b) => greenOf(a) - greenOf(b));
  const starts = new Uint16Array(256);
  for (let green = 0, at = 0; green < 256; starts[green++] = at) {
    while (at < byGreen.length && greenOf(byGreen[at]) < green) at++;
  }
  return (red, green, blue) => {
    let best = 0;
    let least = 1 << 20;
    // Outwards from the colours of like green, until green alone is too far off.
    for (let step = 1; step >= -1; step -= 2) {
      for (let at = starts[green] - (step < 0 ? 1 : 0); at >= 0 && at < byGreen.length; at += step) {
        const index = byGreen[at];
        const dg = palette[index * 3 + 1] - green;
        if (dg * dg > least) break;
        const dr = palette[index * 3] - red;
        const db = palette[index * 3 + 2] - blue;
        const distance = dr * dr + dg * dg + db * db;
        if (distance < least || (distance === least && index < best)) {
          least = distance;
          best = index;
        }
      }
    }
    return best;
  };
}
