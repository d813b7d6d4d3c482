import { evenModels, type RangeDecoder } from './rangeDecoder';

const MAX_PHASES = 16;
const MODELS_PER_LITERAL = 0x300;

export class LiteralModel {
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
export function readPredictedLiteral(source: RangeDecoder, models: Uint16Array, predicted: number): number {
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

export class LengthModel {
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

export class DistanceModel {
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
