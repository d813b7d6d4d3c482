/** A seeded generator of numbers in [0, 1). */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export function randomBytes(length, seed = 1) {
  const random = seededRandom(seed);
  const bytes = new Uint8Array(length);
  for (let index = 0; index < length; index++) bytes[index] = random() * 256;
  return bytes;
}

/** Compressible text that differs by seed. */
export function wordyBytes(length, seed = 1) {
  const random = seededRandom(seed);
  const words = ['sword', 'shield', 'gold', 'mana', 'the', 'of', 'level', '42', 'goblin', '\r\n', 'tower'];
  let text = '';
  while (text.length < length) text += `${words[Math.floor(random() * words.length)]} `;
  return new TextEncoder().encode(text.slice(0, length));
}
