import { fail } from '../../base/problems';
import { words as codecWords } from '../words';
import { evenModels, RangeDecoder } from './rangeDecoder';

const MAX_PHASES = 16;
const MODELS_PER_LITERAL = 0x300;

class LiteralModel {
  /** Made on first use: the header can ask for 6 MiB of them, whatever the size of the data. */
  private readonly contexts: (Uint16Array | undefined)[];

  constructor(
    private readonly contextBits: number,
    private readonly positionBits: number,
  ) {
    this.contexts = new Array(1 << (contextBits + positionBits));
  }

  modelsFor(position: number, previousByte: number): Uint16Array {
    const phase = position & ((1 << this.positionBits) - 1);
    const context = (phase << this.contextBits) | (previousByte >> (8 - this.contextBits));
    return (this.contexts[context] ??= evenModels(MODELS_PER_LITERAL));
  }
}

/** After a match, the byte that would have continued it predicts the literal until they differ. */
function readPredictedLiteral(source: RangeDecoder, models: Uint16Array, predicted: number): number {
  let path = 1;
  let agrees = true;
  for (let shift = 7; shift >= 0; shift--) {
    const expected = (predicted >> shift) & 1;
    const bit = source.bit(models, agrees ? ((1 + expected) << 8) + path : path);
    if (bit !== expected) agrees = false;
    path = (path << 1) | bit;
  }
  return path & 0xff;
}

class LengthModel {
  private readonly choices = evenModels(2);
  private readonly short = evenModels(MAX_PHASES * 8);
  private readonly medium = evenModels(MAX_PHASES * 8);
  private readonly long = evenModels(256);

  read(source: RangeDecoder, phase: number): number {
    if (!source.bit(this.choices, 0)) return 2 + source.tree(this.short, phase * 8, 3);
    if (!source.bit(this.choices, 1)) return 10 + source.tree(this.medium, phase * 8, 3);
    return 18 + source.tree(this.long, 0, 8);
  }
}

const FIRST_UNMODELLED_SLOT = 14;

class DistanceModel {
  private readonly slots = evenModels(4 * 64);
  private readonly nearBits = evenModels(128);
  private readonly lowestBits = evenModels(16);

  /** From 1 to 2^32. */
  read(source: RangeDecoder, length: number): number {
    const slot = source.tree(this.slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const width = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << width;
    const rest =
      slot < FIRST_UNMODELLED_SLOT
        ? source.reversedTree(this.nearBits, base - slot, width)
        : (source.unmodelled(width - 4) << 4) | source.reversedTree(this.lowestBits, 0, 4);
    return ((base | rest) >>> 0) + 1;
  }
}

/** Below this, a call to `copyWithin` or `fill` costs more than a loop. */
const BULK_LENGTH = 32;

/** Fills `start` to `end` with the bytes `distance` earlier, which can be among those being written. */
function copyMatch(output: Uint8Array, start: number, end: number, distance: number): void {
  if (end - start < BULK_LENGTH) {
    for (let at = start; at < end; at++) output[at] = output[at - distance];
  } else if (distance === 1) {
    output.fill(output[start - 1], start, end);
  } else {
    // Each pass doubles the stretch that can be copied from.
    const source = start - distance;
    for (let at = start; at < end; at += at - source) {
      output.copyWithin(at, source, source + Math.min(at - source, end - at));
    }
  }
}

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
