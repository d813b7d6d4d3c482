import { fail } from '../../problems';
import type { Decoder } from '../decoder';
import binary from './wasm/inflate.as.ts?binary';

interface Inflater {
  memory: WebAssembly.Memory;
  inflate(outputSize: number): number;
}

/** By the status that wasm/inflate.as.ts returns. */
const PROBLEMS = [undefined, 'streamDamaged', 'streamCut', 'streamTooLong', 'streamChecksum'] as const;

const NOTHING: Uint8Array = new Uint8Array(0);

export async function loadInflate(): Promise<Decoder> {
  let source = NOTHING;
  let target = NOTHING;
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
  };
  const { instance } = await WebAssembly.instantiate(binary, { 'host.as': host });
  const { memory, inflate } = instance.exports as unknown as Inflater;
  const heap = new Uint8Array(memory.buffer);

  return (input, output) => {
    source = input;
    target = output;
    consumed = written = 0;
    const problem = PROBLEMS[inflate(output.length)];
    // The decoder outlives the call, and must not keep a large file alive.
    source = target = NOTHING;
    if (problem) fail(problem, { codec: 'zlib', size: output.length });
    return written;
  };
}
