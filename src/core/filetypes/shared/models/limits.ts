import { fail } from '../../../base/problems';
import type { Budget } from '../limits';
import { words } from './words';

const LIMITS = {
  vertices: [4_000_000, words.tooManyVertices],
  triangles: [4_000_000, words.tooManyTriangles],
  layers: [16_384, words.tooManyLayers],
  bones: [8192, words.tooManyBones],
  animations: [4096, words.tooManyAnimations],
  keys: [8_000_000, words.tooManyKeys],
  files: [8192, words.tooManyFiles],
  pixels: [8192 * 8192, words.tooManyPixels],
  exportedChannels: [250_000, words.tooManyExportedChannels],
} as const;

type Counted = keyof typeof LIMITS;

export function checkCount(counted: Counted, count: number): void {
  const [limit, refusal] = LIMITS[counted];
  if (count > limit) fail(refusal, { limit });
}

export function budgetOf(counted: Counted): Budget {
  let spent = 0;
  return (amount) => checkCount(counted, (spent += amount));
}
