/** Seeded stand-ins for what games ship. Together they compress to a little under half. */

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const WORDS =
  'set call local unit integer function endfunction if then else return udg_hero GetTriggerUnit damage level true false null'.split(
    ' ',
  );

export function script(size, random) {
  let text = '';
  while (text.length < size) {
    text +=
      random() < 0.2
        ? `${Math.floor(random() * 5000)}\r\n`
        : `${WORDS[Math.floor(random() ** 2 * WORDS.length)]} `;
  }
  return Buffer.from(text.slice(0, size), 'latin1');
}

function table(size, random) {
  const bytes = Buffer.alloc(size);
  for (let at = 0; at + 4 <= size; at += 4) {
    const column = (at / 4) % 12;
    bytes.writeUInt32LE(
      column === 0
        ? at
        : column < 6
          ? Math.floor(random() ** 4 * 300)
          : column === 11
            ? Math.floor(random() * 2 ** 24)
            : 0,
      at,
    );
  }
  return bytes;
}

/** Palette indexes that drift, with runs. */
function sprite(size, random) {
  const bytes = Buffer.alloc(size);
  for (let at = 0, colour = 0; at < size; at++) {
    if (random() < 0.5) colour = (colour + Math.floor(random() * 9) - 4) & 63;
    bytes[at] = colour;
  }
  return bytes;
}

/** Blocks as a compressed texture has them: similar colours, then noise. */
function texture(size, random) {
  const bytes = Buffer.alloc(size);
  for (let at = 0; at < size; at++)
    bytes[at] = at & 4 ? random() * 256 : (at >> 10) + (at & 3) * 40 + random() * 2;
  return bytes;
}

/** A mono 16-bit WAV. */
export function sound(size, random) {
  const bytes = Buffer.alloc(size & ~1);
  bytes.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xac\0\0\x02\0\x10\0data', 'latin1');
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  const pitch = 0.02 + random() / 10;
  for (let at = 44; at < bytes.length; at += 2)
    bytes.writeInt16LE(Math.sin(at * pitch) * Math.sin(at / 9000) * 9000 + random() * 600, at);
  return bytes;
}

export const KINDS = [
  ['j', script],
  ['dbc', table],
  ['dc6', sprite],
  ['blp', texture],
];
