import { expect, test } from 'vitest';
import { lacksShared } from '../../../testing/environment';
import { assetFixture } from '../../../testing/files';
import { seededRandom } from '../../../testing/random';
import {
  corpusFiles,
  openAs,
  readOutside,
  textsIn,
  utf8,
  withTexts,
} from '../shared/playerTexts/testing.fixtures';
import { w3i } from './fixtures';

const valuesOf = ({ sections }) =>
  Object.fromEntries(sections.flatMap(({ fields }) => fields.map(({ key, value }) => [key, value])));

test('a map’s card edits literal texts in place and referred ones in the wts', async () => {
  const files = { 'war3map.wts': utf8('STRING 1\n{\nIsle\n}\n') };
  const file = await openAs(assetFixture('classic.w3i'), 'war3map.w3i', { files });
  expect(valuesOf(await file.decode('card'))).toMatchObject({
    title: 'Isle',
    loadingTitle: 'b',
    player2: 'Foe',
    force1: 'Allies',
  });
  const long = 'x'.repeat(256);
  const { bytes, others } = await file.apply({
    kind: 'card',
    values: { title: '岛', description: long, force1: '盟军' },
  });
  expect(readOutside('w3i', bytes)).toMatchObject({
    name: 'TRIGSTR_001',
    description: 'TRIGSTR_002',
    forces: [{ name: '盟军' }],
  });
  expect(others.get('war3map.wts')).toEqual(utf8(`STRING 1\n{\n岛\n}\nSTRING 2\n{\n${long}\n}\n\n`));
});

test.each([true, false])(
  'version 39 is read and changed in the right places (player skins: %s)',
  async (skins) => {
    const bytes = w3i(39, skins);
    const card = await (await openAs(bytes, 'war3map.w3i')).decode('card');
    expect(valuesOf(card)).toMatchObject({
      loadingText: 'a',
      prologueText: 'd',
      player1: 'Red',
      force1: 'Allies',
    });
    expect(card.notes).toBeUndefined();
    const edited = (await withTexts(bytes, 'war3map.w3i', { loadingText: 'Ford' })).bytes;
    const latin = (each) => Buffer.from(each).toString('latin1');
    expect(latin(edited)).toBe(latin(bytes).replace('model\0a\0', 'model\0Ford\0'));
  },
);

test.each([36, 40])('of the unknown version %i, only the first four texts are offered', async (version) => {
  const { texts, references, problem } = await textsIn(w3i(version), 'war3map.w3i');
  expect([texts.length + references.length, problem.code]).toEqual([4, 'unknownDetails']);
  await expect(withTexts(w3i(version), 'war3map.w3i', { loadingText: 'x' })).rejects.toThrow();
});

test('texts that lie before damage, and so may be misread, are read-only', async () => {
  const misnumbered = w3i(39).with(0, 33);
  await expect(withTexts(misnumbered, 'war3map.w3i', { loadingText: 'x' })).rejects.toThrow('damaged');
  const { bytes } = await withTexts(misnumbered, 'war3map.w3i', { suggestedPlayers: 'Two' });
  expect(bytes.length).toBe(misnumbered.length);
});

test('a campaign’s chapters are edited', async () => {
  const file = await openAs(assetFixture('campaign.w3f'), 'war3campaign.w3f');
  const { bytes } = await file.apply({ kind: 'card', values: { difficulty: '难', chapterTitle1: '登陆' } });
  expect(readOutside('w3f', bytes)).toMatchObject({
    difficulty: '难',
    mapTitles: [{ mapTitle: '登陆', path: 'isle.w3x' }],
  });
});

test.skipIf(lacksShared)(
  'real files are read to their last text, kept as they were, and edited',
  async () => {
    const found = await corpusFiles(/\.w3[if]$/);
    expect(found.length).toBeGreaterThanOrEqual(28);
    const random = seededRandom(7);
    for (const { path, bytes } of found) {
      const file = await openAs(bytes, path);
      const card = await file.decode('card');
      expect(card.notes, path).toBeUndefined();
      const values = valuesOf(card);
      expect((await file.apply({ kind: 'card', values })).bytes).toEqual(bytes);
      for (const key of Object.keys(values)) if (random() < 0.5) values[key] = `文 ${random()}`;
      const edited = (await file.apply({ kind: 'card', values })).bytes;
      expect(valuesOf(await (await openAs(edited, path)).decode('card'))).toEqual(values);
      // The outside reader knows only these versions.
      if (!/v(18|25|28|31|33)\.w3i$/.test(path)) continue;
      const { name, author, forces } = readOutside('w3i', edited);
      expect([name, author, forces[0].name]).toEqual([values.title, values.author, values.force1]);
    }
  },
  60_000,
);
