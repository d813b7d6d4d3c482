import type { RawName } from '../../contracts/archive';
import { GAME_FOLDING } from '../shared/storm/nameHash';

const LOWER_FOLDING = GAME_FOLDING.map((byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte));
const MIX_ROTATIONS = [4, 6, 8, 16, 19, 4];
const FINAL_ROTATIONS = [14, 11, 25, 16, 4, 14, 24];

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The name hash of HET and BET tables: Jenkins's hashlittle2, cut to `bits` with the top one set. */
export function jenkinsHash(name: RawName, bits: number): bigint {
  const state = new Uint32Array(3).fill(0xdeadbeef + name.length + 2);
  state[2] += 1;
  for (let start = 0; start < name.length; start += 12) {
    const end = Math.min(start + 12, name.length);
    for (let at = start; at < end; at++) {
      state[(at - start) >> 2] += LOWER_FOLDING[name.charCodeAt(at) & 255] << ((at & 3) * 8);
    }
    if (end < name.length) {
      MIX_ROTATIONS.forEach((rotation, step) => {
        const [target, next, previous] = [step % 3, (step + 1) % 3, (step + 2) % 3];
        state[target] = (state[target] - state[previous]) ^ rotate(state[previous], rotation);
        state[previous] += state[next];
      });
    } else {
      FINAL_ROTATIONS.forEach((rotation, step) => {
        const [target, previous] = [(step + 2) % 3, (step + 1) % 3];
        state[target] = (state[target] ^ state[previous]) - rotate(state[previous], rotation);
      });
    }
  }
  const hash = (BigInt(state[1]) << 32n) | BigInt(state[2]);
  return BigInt.asUintN(bits, hash) | (1n << BigInt(bits - 1));
}

/** A 64-bit hash as the two words that an entry holds. The low word leads, since it is never cut. */
export function splitHash(hash: bigint): [hashA: number, hashB: number] {
  return [Number(hash & 0xffffffffn), Number(hash >> 32n)];
}
