import { seededRandom } from '../../../../testing/random';

/** Smooth colours with a hard-edged disc and some grain, as a painted texture has. `alphaAt` takes x and y from 0 to 1. */
export function painting(width, height, { seed = 1, alphaAt = () => 255 } = {}) {
  const random = seededRandom(seed);
  const [phase, rgba] = [random() * 6, new Uint8ClampedArray(width * height * 4)];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
    const light = (Math.hypot(x - 0.4, y - 0.3) < 0.2 ? 70 : 0) + random() * 6;
    const colors = [40 + 120 * x, 90 + 50 * Math.sin(3 * y + phase), 130 - 90 * x * y];
    rgba.set([...colors.map((color) => color + light), alphaAt(x, y)], pixel * 4);
  }
  return { width, height, rgba };
}

/** The peak signal-to-noise ratio over all four channels, leaving out the colours of invisible pixels. */
export function decibels(expected, found) {
  if (expected.length !== found.length) throw new Error(`${found.length} samples, not ${expected.length}`);
  let squares = 0;
  expected.forEach(
    (value, at) => (squares += at % 4 === 3 || expected[at | 3] ? (value - found[at]) ** 2 : 0),
  );
  return 10 * Math.log10((255 * 255 * expected.length) / squares);
}
