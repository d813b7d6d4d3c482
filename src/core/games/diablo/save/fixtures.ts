import { pack, padTo, u16, u32, zeros } from '../../../../testing/bytes';

export const SINGLE_PLAYER = [0x2bf46d62, 0x9423e44e, 0x97cbbed2, 0x6c4f1519, 0x23135736];

function step(state, block) {
  const w = [...block];
  for (let i = 16; i < 80; i++) w.push(w[i - 16] ^ w[i - 14] ^ w[i - 8] ^ w[i - 3]);
  let [a, b, c, d, e] = state;
  w.forEach((word, i) => {
    const f = i < 20 ? d ^ (b & (c ^ d)) : i >= 40 && i < 60 ? (b & c) | (d & (b | c)) : b ^ c ^ d;
    const k = [0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6][Math.floor(i / 20)];
    [e, d, c, b, a] = [d, c, (b << 30) | (b >> 2), a, (((a << 5) | (a >> 27)) + f + e + k + word) | 0];
  });
  return [a, b, c, d, e].map((word, i) => (word + state[i]) | 0);
}

export function enciphered(plain, state = SINGLE_PLAYER) {
  const blocks = [];
  for (let at = 0; at < plain.length; at += 64) {
    const block = new Int32Array(padTo(64, plain.subarray(at, at + 64)).buffer);
    blocks.push(u32(...block.map((word, i) => word ^ state[i % 5])));
    state = step(state, block);
  }
  return pack(blocks, u32(state[0]), 0, plain.length % 64 || 64, 0, 0);
}

const items = (held, slots) =>
  Array.from({ length: slots }, (_, slot) => padTo(19, zeros(6), u16(slot < held ? 3 : 0xffff)));

export const hero = padTo(
  1266,
  padTo(
    124,
    zeros(11),
    padTo(5, 4),
    padTo(32, 'Ann'),
    1,
    20,
    15,
    30,
    21,
    7,
    0,
    u32(9000, 1234, 0, 45 * 64, 0, 22 * 64),
    1,
    0,
    3,
  ),
  padTo(933, items(3, 7)),
  5,
  items(1, 8),
);
