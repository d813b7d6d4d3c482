import { fail } from '../../base/problems';
import { copyMatch } from './copyMatch';
import { DistanceModel, LengthModel, LiteralModel, readPredictedLiteral } from './models';
import { evenModels, RangeDecoder } from './rangeDecoder';
import { words as codecWords } from '../words';

const codec = 'LZMA';

/** A filter byte, five property bytes and eight size bytes. */
const HEADER_SIZE = 14;
const END_DISTANCE = 2 ** 32;

// The state sums up the last few items. Those below this one follow a literal.
const FIRST_STATE_AFTER_MATCH = 7;
const STATES = 12;
const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];

/** The output is the dictionary, so the header's dictionary size is not needed, and its size is not reliable. */
export function decodeLzma(input: Uint8Array, output: Uint8Array): number {
  if (input.length < HEADER_SIZE) fail(codecWords.streamCut, { codec });
  const properties = input[1];
  if (input[0] !== 0 || properties >= 9 * 5 * 5) fail(codecWords.streamDamaged, { codec });
  const phaseMask = (1 << Math.floor(properties / 45)) - 1;

  const source = new RangeDecoder(input, HEADER_SIZE);
  const literals = new LiteralModel(properties % 9, Math.floor(properties / 9) % 5);
  const newLengths = new LengthModel();
  const repeatLengths = new LengthModel();
  const distances = new DistanceModel();
  const isMatch = evenModels(STATES * 16);
  const isLong = evenModels(STATES * 16);
  const isRepeat = evenModels(STATES);
  const isOlder = evenModels(STATES * 3);

  const recentDistances = Int32Array.of(1, 1, 1, 1);
  let state = 0;
  let written = 0;
  while (written < output.length) {
    const phase = written & phaseMask;
    const afterLiteral = state < FIRST_STATE_AFTER_MATCH;
    if (!source.bit(isMatch, state * 16 + phase)) {
      const models = literals.modelsFor(written, written > 0 ? output[written - 1] : 0);
      output[written] = afterLiteral
        ? source.tree(models, 0, 8)
        : readPredictedLiteral(source, models, output[written - recentDistances[0]]);
      written++;
      state = STATE_AFTER_LITERAL[state];
      continue;
    }

    let length: number;
    let distance: number;
    let age = 0;
    if (source.bit(isRepeat, state)) {
      while (age < 3 && source.bit(isOlder, state * 3 + age)) age++;
      distance = recentDistances[age];
      if (age === 0 && !source.bit(isLong, state * 16 + phase)) {
        length = 1;
        state = afterLiteral ? 9 : 11;
      } else {
        length = repeatLengths.read(source, phase);
        state = afterLiteral ? 8 : 11;
      }
    } else {
      length = newLengths.read(source, phase);
      distance = distances.read(source, length);
      if (distance === END_DISTANCE) break;
      age = 3;
      state = afterLiteral ? 7 : 10;
    }
    if (distance > written) fail(codecWords.streamDamaged, { codec });
    for (; age > 0; age--) recentDistances[age] = recentDistances[age - 1];
    recentDistances[0] = distance;

    const end = Math.min(written + length, output.length);
    copyMatch(output, written, end, recentDistances[0]);
    written = end;
  }
  return written;
}
