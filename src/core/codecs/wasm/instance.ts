import { FieldWriter } from '../../base/fieldWriter';
import { fail } from '../../base/problems';
import type { Decoder } from '../decoder';
import { words as codecWords } from '../words';
import binary from './entry.as.ts?binary';

type Decode = (outputSize: number, asDeflate: boolean) => number;

interface Exports {
  memory: WebAssembly.Memory;
  inflate: Decode;
  explode: Decode;
  implode: Decode;
  foldForCrc32(size: number): number;
  lastBlockStart(): number;
  blocksEnd(): number;
  lastByteBits(): number;
  MATCH_OPENINGS: WebAssembly.Global;
  DISTANCE_SYMBOLS: WebAssembly.Global;
  LITERAL_LOOKUP: WebAssembly.Global;
  LENGTH_LOOKUP: WebAssembly.Global;
  DISTANCE_LOOKUP: WebAssembly.Global;
}

export interface Instance {
  exports: Exports;
  /** Turns one of the exported functions into a decoder whose errors name `codec`. */
  decoderOf(decode: Decode, codec: string): Decoder;
}

/** By the `Status` that a decoder returns. */
const PROBLEMS = [
  undefined,
  codecWords.streamDamaged,
  codecWords.streamCut,
  codecWords.streamTooLong,
  codecWords.streamChecksum,
] as const;

const NOTHING: Uint8Array = new Uint8Array(0);

export async function instantiate(): Promise<Instance> {
  let source = NOTHING;
  let target = NOTHING;
  let blocks: FieldWriter | undefined;
  let consumed = 0;
  let written = 0;

  const host = {
    pull(address: number, size: number): number {
      const piece = source.subarray(consumed, consumed + size);
      heap.set(piece, address);
      consumed += piece.length;
      return piece.length;
    },
    push(address: number, size: number): void {
      target.set(heap.subarray(address, address + size), written);
      written += size;
    },
    pushBlock: (address: number, size: number) =>
      blocks!.reserve(size).bytes(heap.subarray(address, address + size)),
  };
  const { instance } = await WebAssembly.instantiate(binary, { 'host.as': host });
  const exports = instance.exports as unknown as Exports;
  const heap = new Uint8Array(exports.memory.buffer);

  return {
    exports,
    decoderOf: (decode, codec) => (input, output, wantedBlocks) => {
      source = input;
      target = output;
      blocks = wantedBlocks;
      consumed = written = 0;
      const problem = PROBLEMS[decode(output.length, blocks !== undefined)];
      // The instance outlives the call, and must not keep a large file alive.
      source = target = NOTHING;
      blocks = undefined;
      if (problem) fail(problem, { codec, size: output.length });
      return written;
    },
  };
}
