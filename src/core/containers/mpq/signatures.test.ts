import { constants, createHash, generateKeyPairSync, privateEncrypt, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { pack, zeros } from '../../../testing/bytes';
import { lacksShared, sharedPath } from '../../../testing/environment';
import { openInWorkspace } from '../../workspace/fixtures';
import { buildMpq, mapPrefix } from './fixtures';
import signatures from './signatures';

function keyPair(modulusLength) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength });
  return {
    privateKey,
    modulus: BigInt(`0x${Buffer.from(publicKey.export({ format: 'jwk' }).n, 'base64url').toString('hex')}`),
  };
}

const [weak, strong] = [keyPair(512), keyPair(2048)];
const OUR_KEYS = { weak: weak.modulus, strong: { test: strong.modulus } };
const files = [
  { name: '(signature)', data: zeros(72) },
  { name: 'a.txt', data: 'some text' },
];

const resultsOf = async (bytes, name = 'a.w3x', keys = OUR_KEYS) =>
  (await signatures(await openBytes(bytes), name, testJob(), keys)).map(
    ({ kind, result }) => `${kind} ${result}`,
  );

function changed(bytes) {
  const copy = Buffer.from(bytes);
  copy[copy.indexOf('some text')] ^= 1;
  return copy;
}

function stronglySigned(bytes, tail) {
  const digest = createHash('sha1').update(bytes).update(tail).digest();
  const padded = pack(0x0b, Array(235).fill(0xbb), digest.reverse());
  return pack(
    bytes,
    'NGIS',
    privateEncrypt({ key: strong.privateKey, padding: constants.RSA_NO_PADDING }, padded).reverse(),
  );
}

test('a weak signature is checked, and room for one is none', async () => {
  const bytes = buildMpq({ files });
  expect(await resultsOf(bytes)).toEqual([]);
  bytes.set(sign('md5', bytes, weak.privateKey).reverse(), 32 + 8);
  expect(await resultsOf(bytes)).toEqual(['weak valid']);
  expect(await resultsOf(changed(bytes))).toEqual(['weak mismatch']);
  expect(await resultsOf(bytes, 'a', { ...OUR_KEYS, weak: weak.modulus + 2n })).toEqual(['weak unknownKey']);
});

test.for(['', 'ARCHIVE', 'A.W3X'])(
  'a strong signature with the tail "%s" covers a map’s prefix too',
  async (tail) => {
    const bytes = stronglySigned(buildMpq({ files, prefix: mapPrefix('Isle') }), tail);
    expect(await resultsOf(bytes)).toEqual(['strong valid']);
    expect(await resultsOf(bytes, 'b.w3x')).toEqual([tail === 'A.W3X' ? 'strong mismatch' : 'strong valid']);
    expect(await resultsOf(changed(bytes))).toEqual(['strong mismatch']);
    expect(await resultsOf(bytes.with(9, 65))).toEqual(['strong mismatch']);
    for (const cut of [1, 256])
      expect(await resultsOf(bytes.subarray(0, -cut))).toEqual(['strong unknownKey']);
  },
);

describe.skipIf(lacksShared)('Verify finds real signatures valid', () => {
  const listed = lacksShared
    ? { corpus: {} }
    : JSON.parse(readFileSync(sharedPath('corpus/views/expected.json'), 'utf8')).signatures;
  test.for(Object.entries(listed).filter(([path]) => path !== 'reader'))(
    '%s',
    async ([path, { kind, signedName }]) => {
      const bytes = new Uint8Array(
        readFileSync(sharedPath('corpus', path.startsWith('mpq/') ? '' : 'views', path)),
      );
      const { call } = await openInWorkspace(bytes, { name: signedName ?? 'any.mpq' });
      expect((await call('verify')).signatures).toMatchObject([{ kind, result: 'valid' }]);
    },
  );
});
