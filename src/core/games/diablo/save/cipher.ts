import { viewOf } from '../../../base/bytes';
import { fail } from '../../../base/problems';
import { words } from './words';

const [BLOCK_WORDS, BLOCK_BYTES, TAIL_BYTES] = [16, 64, 8];

/** The states that the game's passwords give: single player and multiplayer, then the same for the shareware. */
const FIRST_STATES = [
  [0x2bf46d62, 0x9423e44e, 0x97cbbed2, 0x6c4f1519, 0x23135736],
  [0xafacd9b9, 0x9d8cf99b, 0x915c9f52, 0x03b8aedd, 0x206c36d3],
  [0x6c4e23ef, 0xb121e35a, 0x855349f8, 0x0820d579, 0xa71de5b3],
  [0x9904d368, 0xf793c6ef, 0x379fbe1c, 0xa434a928, 0xbca3e976],
];

/** The game shifts with the sign, which makes this no true rotation. */
const turn = (word: number, bits: number): number => (word << bits) | (word >> (32 - bits));

const ROUNDS: [constant: number, mix: (b: number, c: number, d: number) => number][] = [
  [0x5a827999, (b, c, d) => (b & c) | (~b & d)],
  [0x6ed9eba1, (b, c, d) => b ^ c ^ d],
  [0x8f1bbcdc, (b, c, d) => (b & c) | (b & d) | (c & d)],
  [0xca62c1d6, (b, c, d) => b ^ c ^ d],
];

/** SHA-1's block function, but for `turn`, and for a schedule that does not rotate. */
function absorb(state: Int32Array, block: Int32Array): void {
  const schedule = [...block];
  let [a, b, c, d, e] = state;
  for (let step = 0; step < 80; step++) {
    schedule[step] ??= schedule[step - 3] ^ schedule[step - 8] ^ schedule[step - 14] ^ schedule[step - 16];
    const [constant, mix] = ROUNDS[Math.floor(step / 20)];
    [a, b, c, d, e] = [(turn(a, 5) + mix(b, c, d) + e + constant + schedule[step]) | 0, a, turn(b, 30), c, d];
  }
  [a, b, c, d, e].forEach((word, at) => (state[at] += word));
}

/** Tries each password, until the checksum at the end comes out. */
export function decipherSave(bytes: Uint8Array): Uint8Array {
  const length = bytes.length - TAIL_BYTES;
  if (length > 0 && length % BLOCK_BYTES === 0) {
    for (const first of FIRST_STATES) {
      const [state, plain] = [
        Int32Array.from(first),
        new Int32Array(new Uint8Array(bytes.subarray(0, length)).buffer),
      ];
      for (let start = 0; start < plain.length; start += BLOCK_WORDS) {
        const block = plain.subarray(start, start + BLOCK_WORDS);
        block.forEach((word, at) => (block[at] = word ^ state[at % 5]));
        absorb(state, block);
      }
      if (state[0] === viewOf(bytes).getInt32(length, true))
        return new Uint8Array(plain.buffer).subarray(0, length - BLOCK_BYTES + bytes[length + 5]);
    }
  }
  return fail(words.noPasswordFits);
}
