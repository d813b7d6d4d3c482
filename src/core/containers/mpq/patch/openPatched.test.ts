import { describe, expect, it } from 'vitest';
import { readRef, refOf } from '../../../../testing/archives';
import { bsdiffPatch, copyPatch } from './fixtures';
import { seededRandom, wordyBytes } from '../../../../testing/random';
import { ReliquaryError } from '../../../base/problems';

const before = Buffer.from(wordyBytes(3000));
const after = Buffer.concat([before.subarray(2000), Buffer.from('something new'), before.subarray(0, 1500)]);
after[7] ^= 0x55;
const moves = [
  [0, 0, 2000],
  [1000, 13, -3000],
  [1500, 0, 0],
];
const PATCHES = {
  COPY: copyPatch(before, after),
  BSD0: bsdiffPatch(before, after, { moves }),
  'packed BSD0': bsdiffPatch(before, after, { moves, packed: true }),
};

const chain = (base, ...patches) =>
  patches.reduce(
    (under, patch) => ({ kind: 'patched', base: under, patch: refOf(patch) }),
    base && refOf(base),
  );
const read = async (ref) => Buffer.from(await readRef(ref));
const failsWith = (ref, code) => expect(readRef(ref)).rejects.toMatchObject({ problem: { code } });

describe.each(Object.entries(PATCHES))('a %s patch', (_, patch) => {
  it('gives the new file', async () => expect(await read(chain(before, patch))).toEqual(after));

  it('refuses another base', () => failsWith(chain(wordyBytes(3000, 2), patch), 'patchWrongBase'));

  it('leaves a base that is patched already', async () =>
    expect(await read(chain(after, patch))).toEqual(after));

  it('notices a changed byte', () => {
    const damaged = Buffer.from(patch);
    damaged[damaged.indexOf('something')] ^= 1;
    return failsWith(chain(before, damaged), 'patchWrongResult');
  });

  it('is refused when cut at any length', async () => {
    for (let length = 0; length < patch.length; length += length < 160 ? 1 : 37) {
      await expect(readRef(chain(before, patch.subarray(0, length)))).rejects.toBeInstanceOf(ReliquaryError);
    }
  });

  it('gives the right file or one of our errors after any damage', async () => {
    const random = seededRandom(4);
    const below = (limit) => Math.floor(random() * limit);
    for (let round = 0; round < 1500; round++) {
      const damaged = Buffer.from(patch);
      const at = below(round % 3 ? 136 : damaged.length - 4);
      if (round % 2) damaged[at] = below(256);
      else damaged.writeUInt32LE([0, 0x7fffffff, 0x80000000, 0xffffffff, below(9000)][below(5)], at & ~3);
      const result = await read(chain(before, damaged)).catch((error) => error);
      expect(result instanceof ReliquaryError || after.equals(result), `round ${round}`).toBe(true);
    }
  });
});

it('packs the fixture for real', () => expect(PATCHES['packed BSD0'].length).toBeLessThan(300));

it('needs no base for a COPY, and says so of a BSD0', async () => {
  expect(await read(chain(undefined, PATCHES.COPY))).toEqual(after);
  await failsWith(chain(undefined, PATCHES.BSD0), 'patchLacksBase');
});

it('follows patches that build on each other or on the original', async () => {
  const [one, two] = [bsdiffPatch('first', 'second'), bsdiffPatch('second', 'third')];
  expect(String(await read(chain(Buffer.from('first'), one, two)))).toBe('third');
  expect(String(await read(chain(Buffer.from('first'), one, bsdiffPatch('first', 'other'))))).toBe('other');
  await failsWith(chain(Buffer.from('first'), two), 'patchWrongBase');
});

it('names an unknown kind, and refuses a size past the limit', async () => {
  const [unknown, huge] = [Buffer.from(PATCHES.BSD0), Buffer.from(PATCHES.BSD0)];
  unknown.write('CPOG', 64);
  huge.writeUInt32LE(0xfffffff0, 4);
  await expect(readRef(chain(before, unknown))).rejects.toThrow('CPOG');
  await failsWith(chain(before, huge), 'unitTooLarge');
});
