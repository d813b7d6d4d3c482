import Chk from 'bw-chk';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacksShared, sharedPath } from '../../testing/environment';
import { openInWorkspace } from '../workspace/fixtures';

/** What other people's readers say of real files. */
const expected = lacksShared
  ? {}
  : JSON.parse(readFileSync(sharedPath('corpus/views/expected.json'), 'utf8'));
const casesOf = (group) =>
  Object.entries(expected[group] ?? { [group]: {} }).filter(([name]) => name !== 'reader');
const pick = (object, keys) =>
  Object.fromEntries(keys.split(' ').flatMap((key) => (key in object ? [[key, object[key]]] : [])));

async function open(place) {
  const [path, inner] = place.split('!');
  const bytes = readFileSync(sharedPath('corpus', path.startsWith('mpq/') ? '' : 'views', path));
  const outer = await openInWorkspace(new Uint8Array(bytes), { name: basename(path) });
  return inner ? outer.inner(inner) : outer;
}

const cardAt = async (place) => (await (await open(place)).call('info')).card;

describe.skipIf(lacksShared)('the card agrees with other readers', () => {
  test.for(casesOf('replays'))(
    '%s',
    async ([place, { map, version, unixTime, players, chat, sc2reader, gameLoops }]) => {
      const card = await cardAt(place);
      expect(card).toMatchObject({
        title: map,
        version,
        length: { seconds: sc2reader?.seconds ?? gameLoops >> 4 },
      });
      expect(Date.parse(card.date) / 1000).toBe(unixTime);
      expect(
        card.players.map(({ name = '', team, race, hero, result }) => [name, team, race ?? hero, result]),
      ).toEqual(
        players.map(({ name, team, hero, result }, at) => [
          name.split('<sp/>').at(-1),
          team + 1,
          sc2reader?.races[at] ?? hero,
          [undefined, 'won', 'lost'][result],
        ]),
      );
      // This build names senders only in a file that needs a table for each build.
      const unknown = place.includes('no-setup') ? ['Aestis', 'Lowrisk'] : [];
      const senderOf = (name) => (unknown.includes(name) ? 'not known' : name);
      expect((card.chat ?? []).map(({ from, to, text }) => [from, to, text])).toEqual(
        chat.map(({ name, to, text }) => [
          senderOf(name),
          ['everyone', 'allies'][to],
          text.replace(/\p{Cc}/gu, ''),
        ]),
      );
    },
  );

  test.for(casesOf('diabloSaves'))('%s', async ([place, hero]) => {
    const keys = 'level strength magic dexterity vitality experience gold baseLife baseMana dungeonLevel';
    expect(await cardAt(place)).toMatchObject({
      ...pick(hero, `${keys} wornItems backpackItems beltItems spellsKnown`),
      title: hero.name,
      class: ['Warrior', 'Rogue', 'Sorcerer'][hero.class],
    });
  });

  test.for(casesOf('starcraftMaps'))('%s', async ([place, map]) => {
    const card = await cardAt(place);
    expect(card).toMatchObject({
      ...pick(map, 'units startLocations mineralFields geysers triggers conditions actions'),
      size: pick(map, 'width height'),
      tileset: map.tilesetName,
      sprites: map.sprites + map.unitSprites,
      notes: [],
    });
    // That reader takes one title in GBK for Windows-1252.
    if (!map.title.startsWith('×')) expect(card.title ?? '').toBe(map.title.replace(/\p{Cc}/gu, ''));
  });

  test.for(['sc1-race-of-death-mono-wavs.scm', 'sc1-prot-2.scx', 'sc1-prot-sniper-seed.scx'])(
    '%s: each line has the numbers that bw-chk reads',
    async (name) => {
      const map = await open(`mpq/${name}`);
      const { triggerTree } = (await map.call('info')).card;
      const theirs = [...new Chk(Buffer.from(await map.read('staredit/scenario.chk'))).triggers()];
      const lacking = theirs.flatMap((trigger, at) =>
        [...trigger.allConditions(), ...trigger.allActions()].flatMap((step, line) => {
          const { amount, unitAmount, player, destPlayer } = step.params();
          const players = [player, destPlayer]
            .filter((number) => number < 12)
            .map((number) => `Player ${number + 1}`);
          const { text } = triggerTree[at].children[line];
          // A transmission's length is not worded.
          const numbers = text.includes(' says ')
            ? []
            : [amount, unitAmount || undefined].map((number) => number?.toLocaleString('en') ?? '');
          return text.endsWith('(EUD)') || [...players, ...numbers].every((part) => text.includes(part))
            ? []
            : text;
        }),
      );
      expect([theirs.length, lacking.slice(0, 3)]).toEqual([triggerTree.length, []]);
    },
  );

  test.for(casesOf('warcraftMaps'))('%s', async ([place, map]) => {
    const card = await cardAt(place);
    expect(card).toMatchObject(
      pick(map, 'doodads units startLocations goldMines regions cameras sounds triggers variables'),
    );
    if (!map.firstTrigger) return;
    const categories = card.triggerTree.filter(
      ({ text }) => !/^(Variables|The map’s own script)$/.test(text),
    );
    expect(categories).toHaveLength(map.triggerCategories);
    expect(categories.flatMap(({ children = [] }) => children.map(({ text }) => text))).toContain(
      map.firstTrigger,
    );
  });

  test.for(casesOf('starcraft2Maps'))('%s', async ([place, map]) => {
    const card = await cardAt(place);
    expect(card).toMatchObject({
      ...pick(map, 'tileset units doodads startLocations'),
      title: map.name,
      summary: map.shortDescription,
      size: pick(map, 'width height'),
      notes: [],
    });
    expect(card.author).toBe(map.author ?? undefined);
  });
});
