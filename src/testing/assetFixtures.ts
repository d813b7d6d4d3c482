import { concatBytes, fromByteString } from '../core/base/bytes';

/** Numbers are bytes, and strings have one character a byte. */
export const pack = (...parts) =>
  concatBytes(
    parts
      .flat(Infinity)
      .map((part) =>
        typeof part === 'number'
          ? Uint8Array.of(part)
          : typeof part === 'string'
            ? fromByteString(part)
            : part,
      ),
  );
export const u16 = (...values) => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
const f32 = (...values) => new Uint8Array(Float32Array.from(values).buffer);
const zeros = (length) => new Uint8Array(length);
const padTo = (length, ...parts) => pack(parts, zeros(length - pack(parts).length));

/** Where each part starts, then where the last ends. */
const offsetsOf = (parts, start) => parts.reduce((all, part) => [...all, all.at(-1) + part.length], [start]);

// Pictures

function blp(header, shared, mips) {
  const offsets = offsetsOf(mips, header.length + 128 + shared.length).slice(0, -1);
  return pack(
    header,
    padTo(64, u32(...offsets)),
    padTo(64, u32(...mips.map((mip) => mip.length))),
    shared,
    mips,
  );
}
const BLP_PALETTE = padTo(1024, 30, 20, 10, 0, 60, 50, 40, 0);
const blp1Paletted = (alphaBits, alphas) =>
  blp(pack('BLP1', u32(1, alphaBits, 2, 1, 4, 1)), BLP_PALETTE, [pack(0, 1, alphas), pack(1, alphas)]);
const blp2 = (encoding, alphaBits, alphaType, width, mip) =>
  blp(pack('BLP2', u32(1), encoding, alphaBits, alphaType, 0, u32(width, 1)), BLP_PALETTE, [mip]);
const blp1Jpeg = (base64) => {
  const jpeg = fromByteString(atob(base64));
  return blp(pack('BLP1', u32(0, 8, 16, 8, 4, 0)), pack(u32(20), jpeg.subarray(0, 20)), [jpeg.subarray(20)]);
};

/** What the two JPEGs hold, as red, green, blue and alpha. libjpeg-turbo wrote them at quality 95. */
export const jpegGradient = (x, y) => [255 - 8 * x - 8 * y, 32 * y, 16 * x, 255 - 16 * y];
const JPEG_WITH_RESTARTS =
  '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwACAQEBAQECAQEBAgICAgIEAwICAgIFBAQDBAYFBgYGBQYGBgcJCAYHCQcGBggLCAkKCgoK' +
  'CgYICwwLCgwJCgoK/8AAFAgACAAQBEMRAE0RAFkRAEsRAP/EABcAAQEBAQAAAAAAAAAAAAAAAAkHBQj/xAAjEAABAQUJAAAAAAAA' +
  'AAAAAAAACAkZGiQ0QkRRZWaCo6Th/90ABAAB/9oADgRDAE0AWQBLAAA/ADfZt3DaT+G40F1vBHFJKSqJ/G0I48kz/lP/0O4Gbdw2' +
  'k/huNBdbw3FJKSqJ/G0I48kz/lP/2Q==';
const PROGRESSIVE_JPEG =
  '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwACAQEBAQECAQEBAgICAgIEAwICAgIFBAQDBAYFBgYGBQYGBgcJCAYHCQcGBggLCAkKCgoK' +
  'CgYICwwLCgwJCgoK/8IAFAgACAAQBEMRAE0RAFkRAEsRAP/EABcAAQEBAQAAAAAAAAAAAAAAAAgABgn/2gAOBEMATQBZAEsAAAAB' +
  'N+fRyO6AR/v/xAAVEAEBAAAAAAAAAAAAAAAAAAAAB//aAAgBQwABBQKbJs//xAAVEAEBAAAAAAAAAAAAAAAAAAAAGP/aAAgBTQAB' +
  'BQKbk3P/xAAVEAEBAAAAAAAAAAAAAAAAAAAGAP/aAAgBWQABBQJIkkiS/8QAFRABAQAAAAAAAAAAAAAAAAAAABf/2gAIAUsAAQUC' +
  'pKkv/8QAFRABAQAAAAAAAAAAAAAAAAAAAAL/2gAIAUMABj8ChD//xAAWEAADAAAAAAAAAAAAAAAAAAAANKL/2gAIAU0ABj8CQkQk' +
  '/8QAFhAAAwAAAAAAAAAAAAAAAAAAAAIi/9oACAFZAAY/Amsaz//EABYQAAMAAAAAAAAAAAAAAAAAAAAzof/aAAgBSwAGPwJ9H0//' +
  'xAAVEAEBAAAAAAAAAAAAAAAAAAAAwf/aAAgBQwABPyGKL//EABQQAQAAAAAAAAAAAAAAAAAAABD/2gAIAU0AAT8hJP/EABUQAQEA' +
  'AAAAAAAAAAAAAAAAAADx/9oACAFZAAE/Ibq6/8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBSwABPyES/9oADgRDAE0AWQBLAAAA' +
  'EAD/xAAUEAEAAAAAAAAAAAAAAAAAAAAQ/9oACAFDAAE/EBL/xAAWEAADAAAAAAAAAAAAAAAAAAAA8PH/2gAIAU0AAT8QeR5P/8QA' +
  'FRABAQAAAAAAAAAAAAAAAAAAAKH/2gAIAVkAAT8QolE//8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBSwABPxAb/9k=';

const RED_TO_BLUE = pack(u16(0xf800, 0x001f), 0b11100100, 0, 0, 0);
const BLUE_TO_RED_WITH_HOLE = pack(u16(0x001f, 0xf800), 0b11100100, 0, 0, 0);
const DXT5_BLOCK = pack(210, 0, u16(0b111_010_001_000, 0, 0), RED_TO_BLUE);

const dds = (width, mips, pixelFormat, data) =>
  pack(padTo(76, 'DDS ', u32(124, 0x1007, 1, width, 0, 0, mips)), padTo(52, u32(32), pixelFormat), data);
const tga = (type, width, height, depth, descriptor, data, map = [0, 0, 0]) =>
  pack(
    0,
    map[1] ? 1 : 0,
    type,
    u16(map[0], map[1]),
    map[2],
    u16(0, 0, width, height),
    depth,
    descriptor,
    data,
  );
const pcx = (bits, planes, width, stride, data) =>
  pack(
    padTo(16, 10, 5, 1, bits, u16(0, 0, width - 1, 0)),
    padTo(49, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    padTo(63, planes, u16(stride)),
    data,
  );

// Sprites

function dc6(frames) {
  const bodies = frames.map(([width, height, x, y, runs]) =>
    pack(u32(0, width, height, x, y, 0, 0, pack(runs).length), runs, 0, 0, 0),
  );
  const offsets = offsetsOf(bodies, 24 + 4 * frames.length).slice(0, -1);
  return pack(u32(6, 1, 0, 0xeeeeeeee, 1, frames.length, ...offsets), bodies);
}

/** Fields of [value, bits], the lowest bit first. */
function packBits(fields) {
  const bits = fields.flatMap(([value, length]) => Array.from({ length }, (_, bit) => (value >> bit) & 1));
  const bytes = zeros(Math.ceil(bits.length / 8));
  bits.forEach((bit, at) => (bytes[at >> 3] |= bit << (at & 7)));
  return bytes;
}

/** Three frames of one 2 × 2 cell: colours by steps, a repeat, then one colour replaced whole. */
function dcc() {
  const sized = (length) => (value) => [value, length];
  const frameHeader = [...[2, 2, -1, 0].map(sized(4)), [0, 1]];
  const direction = packBits([
    [0, 32],
    [3, 2],
    ...[0, 3, 3, 3, 3, 0, 0].map(sized(4)),
    ...[...frameHeader, ...frameHeader, ...frameHeader],
    ...[2, 4, 2, 8].map(sized(20)),
    ...Array.from({ length: 256 }, (_, index) => [Number([0, 10, 20, 30].includes(index)), 1]),
    ...[
      [0b01, 2],
      [0b0001, 4],
      [0b10, 2],
      [3, 8],
    ],
    ...[1, 1, 0].map(sized(4)),
    ...[0, 1, 2, 0, 0, 0, 1, 2].map(sized(2)),
  ]);
  return pack(0x74, 6, 1, u32(3, 1, 0, 19), direction);
}

const celList = (...frames) => pack(u32(frames.length, ...offsetsOf(frames, 8 + 4 * frames.length)), frames);
const celGroups = (list) =>
  pack(u32(...Array.from({ length: 8 }, (_, group) => 32 + group * list.length)), Array(8).fill(list));
/** A frame of 33 equal rows, so that its header tells its width. */
const tallFrame = (row) => pack(u16(10, 10 + 32 * row.length, 0, 0, 0), Array(33).fill(row));

// Sounds

function wav(tag, channels, blockSize, bits, data, extra = zeros(0)) {
  const format = pack(
    u16(tag, channels),
    u32(8000, 8000 * blockSize),
    u16(blockSize, bits, extra.length),
    extra,
  );
  const body = pack(
    'WAVEJUNK',
    u32(1),
    0,
    0,
    'fmt ',
    u32(format.length),
    format,
    'data',
    u32(data.length),
    data,
  );
  return pack('RIFF', u32(body.length), body);
}

// Tables and maps

const DBC_BODY = pack(u32(1, -5), f32(1.8), u32(1, 2, 7), f32(0), u32(5), '\0Orc\0Elf\0');

export const chkSection = (name, ...data) => pack(name, u32(pack(data).length), data);
export function chkStrings(name, ...texts) {
  const [entry, size] = name === 'STRx' ? [u32, 4] : [u16, 2];
  const bodies = texts.map((text) => pack(text, 0));
  return chkSection(
    name,
    entry(texts.length, ...offsetsOf(bodies, size * (texts.length + 1)).slice(0, -1)),
    bodies,
  );
}

export function w3i(version) {
  const since = (first, ...parts) => (version >= first ? parts : []);
  return pack(
    u32(version, 1, 6052),
    since(27, zeros(16)),
    'TRIGSTR_001\0|cffff0000Ann|r\0One|nTwo\0Any\0',
    [zeros(48), u32(52, 84, 0), 'L', u32(0)],
    [since(25, 'model\0'), 'a\0b\0c\0', u32(0), since(25, 'model\0'), 'd\0e\0f\0'],
    since(25, zeros(24), 'cave\0', zeros(5)),
    [since(28, u32(1)), since(31, u32(3, 1)), since(32, u32(1650, 3000)), since(33, u32(1250))],
    u32(2),
    [u32(0, 1, 2, 0), 'Red\0', zeros(16), since(31, zeros(8))],
    [u32(3, 2, 0, 0), 'Foe\0', zeros(16), since(31, zeros(8))],
  );
}

const RAMP = Uint8Array.from({ length: 768 }, (_, at) => at);

const FIXTURES = {
  'jpeg.blp': blp1Jpeg(JPEG_WITH_RESTARTS),
  'progressive.blp': blp1Jpeg(PROGRESSIVE_JPEG),
  'alpha0.blp': blp1Paletted(0, []),
  'alpha1.blp': blp1Paletted(1, [0b10]),
  'alpha4.blp': blp1Paletted(4, [0xa3]),
  'alpha8.blp': blp1Paletted(8, [7, 200]),
  'paletted2.blp': blp2(1, 8, 8, 2, pack(0, 1, 7, 200)),
  'raw.blp': blp2(3, 8, 2, 1, pack(1, 2, 3, 4)),
  'dxt1.blp': blp2(2, 1, 0, 4, BLUE_TO_RED_WITH_HOLE),
  'dxt3.blp': blp2(2, 8, 1, 4, pack(padTo(8, 0x10, 0xf2), RED_TO_BLUE)),
  'dxt5.blp': blp2(2, 8, 7, 4, DXT5_BLOCK),
  'dxt1.dds': dds(4, 2, pack(u32(4), 'DXT1'), [RED_TO_BLUE, BLUE_TO_RED_WITH_HOLE]),
  'dx10.dds': dds(4, 0, pack(u32(4), 'DX10'), [u32(77, 3, 0, 1, 0), DXT5_BLOCK]),
  '565.dds': dds(2, 0, u32(0x40, 0, 16, 0xf800, 0x7e0, 0x1f, 0), u16(0xf800, 0x07ff)),
  'luminance.dds': dds(1, 0, u32(0x20001, 0, 16, 0xff, 0, 0, 0xff00), [9, 99]),
  'bottomUp.tga': tga(2, 1, 2, 24, 0, [1, 2, 3, 4, 5, 6]),
  'rightToLeft.tga': tga(3, 2, 2, 8, 0x30, [1, 2, 3, 4]),
  'runs.tga': tga(10, 3, 1, 32, 0x28, [0x81, 1, 2, 3, 4, 0, 5, 6, 7, 8]),
  '16bit.tga': tga(2, 2, 1, 16, 0x21, u16(0xfc00, 0x001f)),
  '15bit.tga': tga(2, 1, 1, 15, 0, u16(0x03e0)),
  'padding.tga': tga(2, 1, 1, 32, 0, [1, 2, 3, 0]),
  'mapped.tga': tga(9, 2, 1, 8, 0, [1, 2, 3, 4, 5, 6, 1, 6, 5], [5, 2, 24]),
  'paletted.pcx': pcx(8, 1, 3, 4, [0xc2, 1, 2, 0, 12, RAMP]),
  'rgb.pcx': pcx(8, 3, 1, 2, [1, 0, 2, 0, 3, 0]),
  'mono.pcx': pcx(1, 1, 2, 2, [0x40, 0]),
  'planes.pcx': pcx(1, 4, 2, 1, [0x80, 0xc1, 0xc0, 0, 0]),
  'packed.pcx': pcx(4, 1, 2, 2, [0x21, 0]),

  'two.dc6': dc6([
    [3, 2, -1, 4, [0x81, 2, 0, 6, 0x80, 1, 7, 0x80]],
    [1, 1, 0, 0, [1, 9, 0x80]],
  ]),
  'tiles.dc6': dc6([
    [256, 1, 0, 0, [1, 7, 0x80]],
    [2, 1, 0, 0, [1, 9, 0x80]],
  ]),
  'three.dcc': dcc(),
  'runs.grp': pack(u16(1, 8, 8), 1, 2, 4, 2, u32(14), u16(4, 9), 0x81, 0x42, 5, 1, 6, 0x84),
  'plain.grp': pack(u16(1, 2, 2), 0, 0, 2, 2, u32(14), 1, 0, 3, 4),
  'widths.cel': celList(pack(3, 1, 2, 3, 1, 4, 0xfe), pack(2, 5, 6, 2, 7, 8)),
  'grouped.cel': celGroups(celList(tallFrame([0xff, 2, 8, 9]))),
  'short.cl2': celList(pack(u16(10, 0, 0, 0, 0), 1, 0xbc, 6, 1, 0xfd, 5, 6, 7)),
  'grouped.cl2': celGroups(celList(tallFrame([1, 0xbd, 4, 0xff, 9]))),

  'plain.pal': RAMP,
  'padded.wpe': padTo(1024, 0, 1, 2, 0, 3, 4, 5, 0),
  'riff.pal': pack('RIFF', u32(24), 'PAL data', u32(12), u16(0x300, 2), 0, 1, 2, 0, 3, 4, 5, 0),
  'jasc.pal': pack('JASC-PAL\r\n0100\r\n2\r\n0 1 2\r\n3 4 5\r\n'),

  '8bit.wav': wav(1, 1, 1, 8, pack(0, 128, 255)),
  '24bit.wav': wav(0xfffe, 2, 6, 24, pack(9, u16(1000), 9, u16(-1000)), padTo(22, u16(24), u32(3), u16(1))),
  'float.wav': wav(3, 1, 4, 32, f32(0.5, -2)),
  'alaw.wav': wav(6, 1, 1, 8, pack(0xd5, 0x2a)),
  'mulaw.wav': wav(7, 1, 1, 8, pack(0xff, 0)),
  'ima.wav': wav(0x11, 1, 8, 4, pack(u16(100, 0), 0x77, 0x0f, 0, 0), u16(9)),
  'ms.wav': wav(2, 2, 15, 4, pack(0, 1, u16(16, 20, 100, 200, 50, 100), 0x1f)),

  'excel.txt': pack('Name\tLevel\r\n"Axe\t1\r\n\r\nBow\nCap\t3\textra\r'),
  'units.slk': pack(
    'ID;PWXL\r\nB;X2;Y3\r\nC;X1;Y1;K"id"\r\nC;X2;K"tip"\r\nF;Y3;X1\r\nC;K7\r\nC;X2;K"a;;b;c"\r\nE\r\n',
  ),
  'races.dbc': pack('WDBC', u32(2, 4, 16, 9), DBC_BODY),
  'races.db2': pack('WDB2', u32(2, 4, 16, 9, 0, 15595, 0, 1, 2, 0, 0), zeros(12), DBC_BODY),
  'diablo.tbl': pack(
    u16(0, 1),
    u32(1),
    1,
    u32(40, 1, 51),
    u16(0),
    1,
    u16(0),
    u32(0, 40, 44),
    u16(7),
    'key\0Potion\0',
  ),
  'starcraft.tbl': pack(u16(2, 6, 15), 'Marine\0*\0\x03Go\0'),

  'classic.w3i': w3i(25),
  'reforged.w3i': w3i(33),
  'campaign.w3f': pack(u32(1, 1, 6052), 'Saga\0Hard\0Ann\0Long\0'),
  'strings.wts': pack(
    '\xef\xbb\xbfSTRING 1\r\n// Name\r\n{\r\n|CFF00FF00Isle|R\r\n}\r\n\r\nSTRING 1\r\n{\r\nDecoy\r\n}\r\n',
  ),
  'scenario.chk': pack(
    chkSection('VER ', u16(205)),
    chkSection('DIM ', u16(64, 96)),
    chkSection('OWNR', padTo(12, 6, 0, 5)),
    chkSection('SIDE', padTo(12, 5, 0, 2)),
    chkSection('SPRP', u16(1, 2)),
    chkStrings('STR ', '\x03Big \x04Game', 'One\r\nTwo'),
  ),
};

/** Small, valid files of every asset format, for tests to read and fuzzers to mutate. */
export const assetFixtures = Object.entries(FIXTURES).map(([name, bytes]) => ({
  name,
  extension: name.split('.')[1],
  bytes,
}));

export const assetFixture = (name) => FIXTURES[name].slice();
