import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { codecNames, decoderFor, Mask } from '.';
import { implodeWith } from './pkware/fixtures';
import { randomBytes, wordyBytes } from '../../testing/random';
import { concatBytes, fromByteString } from '../base/bytes';
import { ReliquaryError } from '../base/problems';
import { encoderFor } from './encoders';

const ENCODERS = { zlib: await encoderFor('zlib'), pkware: await encoderFor('pkware') };

const hex = (text) => new Uint8Array(Buffer.from(text, 'hex'));
const samples = (...values) => new Uint8Array(Int16Array.from(values).buffer);
const repeat = (length, value) => new Array(length).fill(value);

async function decode(mask, packed, size) {
  const output = new Uint8Array(size).fill(0xaa);
  return output.subarray(0, (await decoderFor(mask))(packed, output));
}

const words = wordyBytes(700);
const sentence = fromByteString(`the sword of the tower, the shield of the tower, ${'!'.repeat(40)}`);
const sparse = {
  packed: hex('0000008d' + '81abcd' + '7f' + '80ef' + '06'),
  plain: Uint8Array.of(0xab, 0xcd, ...repeat(130, 0), 0xef, ...repeat(8, 0)),
};

// Huffman and ADPCM as StormLib packs and unpacks them; bzip2 and LZMA from `bzip2` and `xz --format=lzma`.
const HUFFMAN_KINDS = [
  '00ffffffffffff0870011af004aa801ba0031fc80ad20125643e99591a',
  '01777777777777777777777777777777777777777777777777e0978586e8cdcab4cd26fb6c2646',
  '02aaaaaaaaaaaaaaaaaaaaaaaae504b02cc0f200cb042c17b06cc0f2015d552c03b28ccc72320d96ffcb05',
  '03ffffffffffffffffffffffff76ce64a9c48f6730e94a2da5545139',
  '04dbb66ddbb66ddbb66ddbb66ddbb66ddbb66da51e912e40ae837c03f419d977c9bef9fadfe7',
  '05222222222222222222222222222222222222222222222222b4761fad3e03106c07ad3d407846de6fc97083ebff3d0f',
  '06111111111111111111111111111111111111111111111111b958f3cd5ec304d976b28d6dff3601',
  '0739e79c73ce39e79c73ce39e79c73ce39e79c73ce39e79c73ce39e79c73ce6d7fe19fe5a9f6a520773ab9934efbef27',
  '084dd3344dd3344dd3344dd3344dd3344dd3344dd3344dd3344dd3344dd3344dd3344dd334dd31fa4b5bfdb26f470539be93f392d7fe5b12',
];
const mono = samples(
  0,
  0,
  0,
  0,
  115,
  -116,
  912,
  -952,
  32579,
  -30904,
  32579,
  -30904,
  32579,
  -30904,
  20293,
  -18616,
  ...repeat(16, -186),
);
const stereo = samples(
  0,
  0,
  0,
  0,
  84,
  -84,
  874,
  -874,
  32767,
  -32768,
  32767,
  -32768,
  32767,
  -32768,
  20919,
  -20920,
  915,
  -916,
  -484,
  483,
  -484,
  483,
  -484,
  483,
  -484,
  483,
  471,
  -472,
  -397,
  396,
  392,
  396,
);
const BZIP2 = hex(
  '425a6839314159265359c23707170000171180640407649c80200020aaa63243d43d4298000d4259db2893c563b2adeacb9aa6e5a6e38bc1973f8bb9229c2848611b838b80',
);
const LZMA = hex(
  '005d00008000ffffffffffffffff003a1a08ce76d9f3629daeb71d50685430e70d03426736cb328b46c52ee15e71bae1f785625ffffc59d000',
);

const streams = [
  ...HUFFMAN_KINDS.map((packed, kind) => ({
    name: `Huffman kind ${kind}`,
    mask: Mask.huffman,
    packed: hex(packed),
    plain: Uint8Array.of(...repeat(48, kind === 2 ? 32 : 0), ...hex('01020304050607404180c8c9c8ff')),
  })),
  {
    name: 'ADPCM mono',
    mask: Mask.adpcmMono,
    packed: hex('00040000808080044a81034f818181074f0f4f0f4f034902808080808080808080808080808080'),
    plain: mono,
  },
  {
    name: 'ADPCM stereo',
    mask: Mask.adpcmStereo,
    packed: hex('000400000000808008480f4f818181810f818181814f808080804c0c46064000808080808080004040000080'),
    plain: stereo,
  },
  {
    name: 'Huffman over ADPCM mono',
    mask: 0x41,
    packed: hex('071972eefb1e4ef72de9baaebca47449e9926fd87ddff77ddff77ddff77ddf970a'),
    plain: mono,
  },
  {
    name: 'Huffman over ADPCM stereo',
    mask: 0x81,
    packed: hex('071972ceb9ef854a97745dd795eebaae2be9fbbe471e33e5beeffbbecf29e5dc970a'),
    plain: stereo,
  },
  {
    name: 'PKWARE',
    mask: Mask.pkware,
    packed: hex('00048224258f807f'),
    plain: fromByteString('AIAIAIAIAIAIA'),
  },
  {
    name: 'PKWARE with coded literals',
    mask: Mask.pkware,
    packed: implodeWith(words, { codedLiterals: true, windowBits: 5 }),
    plain: words,
  },
  { name: 'zlib', mask: Mask.zlib, packed: new Uint8Array(deflateSync(words)), plain: words },
  { name: 'bzip2', mask: Mask.bzip2, packed: BZIP2, plain: sentence },
  { name: 'LZMA', mask: Mask.lzma, packed: LZMA, plain: sentence },
  { name: 'sparse', mask: Mask.sparse, ...sparse },
  { name: 'zlib over sparse', mask: 0x22, packed: ENCODERS.zlib(sparse.packed), plain: sparse.plain },
  {
    name: 'PKWARE over zlib over sparse',
    mask: 0x2a,
    packed: ENCODERS.pkware(ENCODERS.zlib(sparse.packed)),
    plain: sparse.plain,
  },
];

/** The bytes, or the problem. Any other exception, or a write outside the output, fails the test. */
function attempt(decoder, packed, size) {
  const guarded = new Uint8Array(size + 2).fill(0xaa);
  const output = guarded.subarray(1, -1);
  try {
    const written = decoder(packed, output);
    expect(written).toBeLessThanOrEqual(size);
    return { bytes: output.subarray(0, written) };
  } catch (error) {
    if (!(error instanceof ReliquaryError)) throw error;
    return { problem: error.problem };
  } finally {
    expect([guarded[0], guarded.at(-1)]).toEqual([0xaa, 0xaa]);
  }
}

describe.each(streams)('$name', ({ mask, packed, plain }) => {
  const hasChecksum = mask === Mask.zlib || mask === Mask.bzip2;

  it('unpacks into an output of the right size or larger', async () => {
    expect(await decode(mask, packed, plain.length)).toEqual(plain);
    expect(await decode(mask, packed, plain.length + 100)).toEqual(plain);
  });

  it(hasChecksum ? 'refuses a smaller output' : 'stops at the end of a smaller output', async () => {
    const decoder = await decoderFor(mask);
    for (const size of [0, 2, plain.length - 2 - (plain.length % 2)]) {
      expect(attempt(decoder, packed, size)).toMatchObject(
        hasChecksum ? { problem: { code: 'streamTooLong' } } : { bytes: plain.subarray(0, size) },
      );
    }
  });

  it('makes up nothing when cut at any length', async () => {
    const decoder = await decoderFor(mask);
    for (let length = 0; length < packed.length; length++) {
      const { bytes, problem } = attempt(decoder, packed.subarray(0, length), plain.length);
      // Bare ADPCM has no end mark, so a cut shows only as a short result.
      const isBareAdpcm = mask === Mask.adpcmMono || mask === Mask.adpcmStereo;
      if (problem) expect(problem.code).toBe('streamCut');
      else expect(bytes).toEqual(isBareAdpcm ? plain.subarray(0, bytes.length) : plain);
    }
  });

  it('gives a result or names the codec when any bit is flipped', async () => {
    const decoder = await decoderFor(mask);
    for (let bit = 0; bit < packed.length * 8; bit++) {
      const { bytes, problem } = attempt(
        decoder,
        packed.with(bit >> 3, packed[bit >> 3] ^ (1 << (bit & 7))),
        plain.length,
      );
      if (problem) expect(codecNames(mask).join()).toContain(problem.values.codec);
      else if (hasChecksum) expect(bytes).toEqual(plain);
    }
    expect(await decode(mask, packed, plain.length)).toEqual(plain);
  });

  it('survives noise after any good start', async () => {
    const decoder = await decoderFor(mask);
    const noisy = fc.property(fc.nat(packed.length), fc.nat(), fc.nat(5000), (kept, seed, size) => {
      attempt(decoder, concatBytes([packed.subarray(0, kept), randomBytes(600, seed)]), size);
    });
    fc.assert(noisy, { seed: 1, numRuns: 100 });
  });
});

describe('masks', () => {
  it('names codecs in the order in which they are undone', () => {
    expect(codecNames(0x41)).toEqual(['Huffman', 'ADPCM mono']);
    expect(codecNames(0x38)).toEqual(['bzip2', 'PKWARE', 'sparse']);
    expect(codecNames(0x12)).toEqual(['LZMA']);
  });

  it.each([0x00, 0x04, 0x06, 0xff])('refuses %i', async (mask) => {
    expect(codecNames(mask)).toEqual([]);
    await expect(decoderFor(mask)).rejects.toMatchObject({ problem: { code: 'unknownCodec' } });
  });

  it('loads each decoder once', () => {
    expect(decoderFor(0x22)).toBe(decoderFor(0x22));
  });

  it('allows for an inner codec that grew the data', async () => {
    const noise = randomBytes(4096);
    expect(await decode(0x0a, ENCODERS.pkware(ENCODERS.zlib(noise)), 4096)).toEqual(noise);
  });
});

describe('headers that ask for too much', () => {
  it('ignores the size of an LZMA dictionary', async () => {
    expect(await decode(Mask.lzma, LZMA.slice().fill(0xff, 2, 6), sentence.length)).toEqual(sentence);
  });

  it('ignores a sparse size beyond the output', async () => {
    expect(await decode(Mask.sparse, sparse.packed.with(0, 0xff), sparse.plain.length)).toEqual(sparse.plain);
  });
});

describe.each(['zlib', 'pkware'])('the %s encoder', (codec) => {
  const encode = ENCODERS[codec];

  it('round-trips mixtures of noise, text and runs', async () => {
    const decoder = await decoderFor(Mask[codec]);
    const makers = [randomBytes, wordyBytes, (length, seed) => new Uint8Array(length).fill(seed)];
    const part = fc.tuple(fc.constantFrom(...makers), fc.nat(5000), fc.nat(3));
    const roundTrips = fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
      const plain = concatBytes(parts.map(([make, length, seed]) => make(length, seed)));
      return Buffer.from(plain).equals(attempt(decoder, encode(plain), plain.length + 1).bytes);
    });
    fc.assert(roundTrips, { seed: 1, numRuns: 150 });
  });

  it('shrinks text, whatever it packed before, into an array of its own', () => {
    const first = encode(wordyBytes(4096));
    encode(wordyBytes(9000, 2));
    const again = encode(wordyBytes(4096));
    expect(again).toEqual(first);
    expect(again.buffer).not.toBe(first.buffer);
    expect(first.length).toBeLessThan(1400);
  });
});
