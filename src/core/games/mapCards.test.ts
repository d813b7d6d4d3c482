import { describe, expect, test } from 'vitest';
import { pack, u16, u32 } from '../../testing/bytes';
import { assetFixture } from '../../testing/files';
import { loadEncoding } from '../base/text';
import { chkSection, chkStrings } from '../filetypes/chk/fixtures';
import { w3i } from '../filetypes/w3i/fixtures';
import { enciphered, hero } from './diablo/save/fixtures';
import { cardOf } from './fixtures';
import { scenario, tileset } from './starcraft/map/fixtures';
import { documentFiles, replayFiles, replayHead } from './starcraft2/fixtures';
import * as w3 from './warcraft3/map/fixtures';

const factsOf = async (...input) => (await cardOf(...input)).facts;
const marksOf = ({ pictures }) =>
  Object.fromEntries(pictures[0].layers.map(({ label, marks }) => [label.code, marks]));

/** A tree as indented lines. */
const outline = (nodes = [], indent = '') =>
  nodes.flatMap(({ text, off, script, children }) => [
    indent + text + (off ? ' (off)' : '') + (script ? ` = ${script}` : ''),
    ...outline(children, `${indent} `),
  ]);

test('an archive that is no map gives nothing', async () => {
  expect(await cardOf({}, { elsewhere: w3.mapFiles })).toBeUndefined();
});

describe('a Warcraft III map', () => {
  const withFiles = (files) => cardOf({ ...w3.mapFiles, ...files });

  test.each([18, 25, 28, 31, 32, 33])('has details of version %i', async (version) => {
    const { facts } = await withFiles({
      'war3map.w3i': w3i(version),
      'war3map.wts': assetFixture('strings.wts'),
    });
    expect(facts).toMatchObject({
      title: 'Isle',
      author: 'Ann',
      description: 'One\nTwo',
      size: { width: 52, height: 84 },
      players: [
        { name: 'Red', controller: 'human', race: 'Orc' },
        { name: 'Foe', controller: 'computer' },
      ],
      notes: [],
    });
  });

  test('has its title in colours, its counts, and its things in their places', async () => {
    const card = await cardOf(w3.mapFiles);
    expect(card.title.runs).toEqual([{ text: 'Gold', color: '#ffaa00' }, { text: ' | Isle' }]);
    expect(card.facts).toMatchObject({
      units: 3,
      startLocations: 1,
      goldMines: 1,
      doodads: 2,
      regions: 1,
      cameras: 1,
      triggers: 2,
    });
    expect(marksOf(card)).toEqual({
      regions: [{ x: 0, y: 0.75, width: 0.5, height: 0.25, name: 'Camp' }],
      units: [{ x: 0, y: 1 }],
      goldMines: [{ x: 0.5, y: 0.5 }],
      startLocations: [{ x: 0.25, y: 0.25, name: '2' }],
    });
  });

  test('says why it shows a reference in place of a text', async () => {
    const { facts } = await withFiles({ 'war3map.wts': pack('') });
    expect(facts.title).toMatch(/^TRIGSTR_/);
    expect(facts.notes).toEqual([expect.stringContaining('should be in war3map.wts')]);
  });

  test('may have units with skins', async () => {
    const card = await withFiles({
      'war3mapUnits.doo': w3.unitsFile(true, ['hfoo', 0, 0, 0], ['sloc', 0, 0, 6]),
    });
    expect(marksOf(card).startLocations).toEqual([{ x: 0, y: 1, name: '7' }]);
  });

  test('that is protected takes its starts from the minimap’s marks, and says what it lacks', async () => {
    const card = await cardOf(w3.protectedFiles);
    expect(marksOf(card)).toEqual({ startLocations: [{ x: 0.25, y: 0.75, name: '' }] });
    expect(card.facts.notes).toEqual([expect.stringMatching(/protected/)]);
  });

  test.each([4, 6, 7, 8])('has triggers of version %i, with their scripts', async (version) => {
    const { facts } = await withFiles({
      'war3map.wts': pack('STRING 1\n{\nHi\n}\n'),
      'war3map.wtg': w3.triggersFile(version, w3.TRIGGERS),
      'war3map.wct': w3.scriptsFile(version === 8, 'globals', '', 'one\r\ntwo'),
    });
    expect(outline(facts.triggerTree)).toEqual([
      'The map’s own script = globals',
      'Variables',
      ' Score: integer[]',
      'Start',
      ' Greet',
      '  Events',
      '   MapInit()',
      '  Actions',
      '   Say(Owner(Score[1]), "Hi")',
      '   Wait(2.5)',
      '   Melee(Player00)',
      ' Typed (off) = one\ntwo',
    ]);
  });

  test('has branches, and a trigger whose name could pass for an argument', async () => {
    const children = [
      { branch: 2, name: 'Lose', isOff: true },
      { branch: 1, name: 'Win' },
    ];
    const triggers = [
      { name: 'A', steps: [{ name: 'IfThenElseMultiple', children }, { name: 'Last' }] },
      { name: 'B', isOff: true },
    ];
    const { facts } = await withFiles({ 'war3map.wtg': w3.triggersFile(7, triggers) });
    expect(outline(facts.triggerTree.at(-1).children).join('|')).toBe(
      'A| Actions|  IfThenElseMultiple()|   Then|    Win()|   Else|    Lose() (off)|  Last()|B (off) = one\ntwo',
    );
  });

  test('leaves out each damaged part with its reason, and the rest stands', async () => {
    const { facts, pictures } = await withFiles({
      'war3map.w3i': w3i(25).subarray(0, -44),
      'war3map.w3r': pack('junk and more'),
      'war3map.wct': w3.scriptsFile(false, '', 'one'),
      'war3mapMap.blp': pack('junk'),
      'war3mapPreview.tga': assetFixture('runs.tga'),
    });
    expect(facts).toMatchObject({ author: 'Ann', units: 3, triggers: 2 });
    expect(facts.notes.map((note) => note.split(': left out. ')[0])).toEqual([
      'Players',
      'Regions',
      'Scripts',
      'Minimap',
    ]);
    expect(pictures.map(({ picture }) => picture.width)).toEqual([48, 3]);
  });

  test('may be a campaign', async () => {
    const facts = await factsOf({ 'war3campaign.w3f': assetFixture('campaign.w3f') });
    expect(facts).toEqual({ kind: 'campaign', title: 'Saga', author: 'Ann', description: 'Long', notes: [] });
  });
});

describe('a replay', () => {
  test('has its map, time, players and chat', async () => {
    expect(await factsOf(replayFiles, { head: replayHead(60000) })).toEqual({
      kind: 'replay',
      title: 'Isle',
      date: '2017-07-14T02:40:00Z',
      length: { seconds: 1000 },
      version: '4.1.2.60000',
      players: [
        { team: 1, name: 'Ann', clan: 'AB', race: 'Protoss', result: 'won' },
        { team: 2, name: 'Bo', race: '异虫', result: 'lost' },
      ],
      chat: [
        { time: { seconds: 10 }, from: 'Bo', to: 'everyone', text: '你好' },
        { time: { seconds: 110 }, from: 'Ann', to: 'allies', text: 'gg' },
        { time: { seconds: 110 }, from: 'an observer', to: 'observers', text: 'wow' },
      ],
      notes: [],
    });
  });

  test('of an early build counts in the game’s seconds, and its senders from 1', async () => {
    const { length, chat } = await factsOf(replayFiles, { head: replayHead(22000) });
    expect([length, chat.map(({ from }) => from)]).toEqual([{ seconds: 1400 }, ['an observer', 'Ann', 'Bo']]);
  });

  test('keeps its players without its header', async () => {
    const { players, chat, notes } = await factsOf(replayFiles);
    expect([players.length, chat, notes]).toEqual([
      2,
      undefined,
      [expect.stringMatching(/^Version, length and chat: left out/)],
    ]);
  });
});

test('a StarCraft II map has its texts in the reader’s language, and its minimap cut to size', async () => {
  const card = await cardOf(documentFiles);
  expect(card.title.runs).toEqual([{ text: 'Isle', color: '#ff8000' }]);
  expect(card.facts).toMatchObject({
    author: 'Ann',
    description: 'One\nTwo & three',
    players: [
      { slot: 0, controller: 'neutral' },
      { slot: 1, controller: 'human', race: 'Zerg' },
    ],
  });
  expect(card.pictures[0].picture).toMatchObject({ width: 6, height: 4 });
  expect(marksOf(card).startLocations).toEqual([{ x: 0.5, y: 0.75, name: '' }]);
  expect((await cardOf(documentFiles, { language: 'zh-Hant' })).title).toBe('岛');
});

test.each([
  ['war3map.w3i', w3.mapFiles, 'Details'],
  ['war3map.w3e', w3.mapFiles, 'Terrain'],
  ['DocumentHeader', documentFiles, 'Description'],
  ['Minimap.tga', documentFiles, 'Minimap'],
  ['Objects', documentFiles, 'Units'],
  ['replay.message.events', replayFiles, 'Chat'],
])('a card says that it lacks %s', async (name, files, part) => {
  const rest = Object.fromEntries(Object.entries(files).filter(([path]) => path !== name));
  const { notes } = await factsOf(rest, { head: replayHead(60000) });
  expect(notes).toEqual([`${part}: left out. The archive has no ${name}.`]);
});

test('a StarCraft II map does not count objects that are cut short', async () => {
  const facts = await factsOf({ ...documentFiles, Objects: documentFiles.Objects.subarray(0, 100) });
  expect([facts.units, facts.notes]).toEqual([undefined, [expect.stringMatching(/^Units: left out/)]]);
});

test('a Diablo save has its hero, unless no password fits', async () => {
  expect(await factsOf({ hero: enciphered(hero) })).toMatchObject({
    title: 'Ann',
    class: 'Rogue',
    level: 7,
    gold: 1234,
    vitality: 21,
    baseLife: 45,
    spellsKnown: 2,
    wornItems: 3,
    beltItems: 1,
  });
  expect(await factsOf({ hero: enciphered(hero, [1, 2, 3, 4, 5]) })).toEqual({
    kind: 'save',
    notes: [expect.stringMatching(/name of the computer/)],
  });
});

describe('a StarCraft map', () => {
  const files = { 'staredit/scenario.chk': scenario };
  const pixel = ({ pictures }, at) => [...pictures[0].picture.rgba.subarray(at * 4, at * 4 + 3)];

  test('has a plan with its things on it, without those that lie off the map', async () => {
    const card = await cardOf(files);
    expect(card.title.runs).toEqual([{ text: 'Red', color: '#c81818' }, { text: ' Isle' }]);
    expect(card.facts).toMatchObject({
      tileset: 'Badlands',
      units: 3,
      sprites: 1,
      triggers: 1,
      conditions: 2,
      actions: 6,
    });
    expect(marksOf(card)).toMatchObject({
      startLocations: [{ x: 0.25, y: 0.5, name: '3' }],
      mineralFields: [{ x: 0.75, y: 0.25 }],
    });
    expect(pixel(card, 0)[0]).toBeLessThan(pixel(card, 1)[0]);
  });

  test('takes its tiles and the names of units from another open archive', async () => {
    const names = pack(u16(2, 6, 8), 'A\0Scout\0*\0Air\0');
    const card = await cardOf(files, { elsewhere: { ...tileset, 'rez/stat_txt.tbl': names } });
    expect([pixel(card, 3), pixel(card, 4), card.pictures[0].caption]).toEqual([
      [0, 0, 0],
      [100, 0, 0],
      undefined,
    ]);
    expect(outline(card.facts.triggerTree)[1]).toContain('2 Scout to');
  });

  test('that is cut short does not claim to have no triggers', async () => {
    const cut = scenario.subarray(0, Buffer.from(scenario).indexOf('TRIG') + 100);
    const { triggers, units, notes } = await factsOf({ 'staredit/scenario.chk': cut });
    expect([triggers, units]).toEqual([undefined, 3]);
    expect(notes).toContain('Triggers: left out. The scenario is cut short, and lacks its TRIG section.');
  });

  test('has its triggers as lines', async () => {
    expect(outline((await factsOf(files)).triggerTree)).toEqual([
      'Trigger 1: Opening (Player 1, Force 1)',
      ' If: Current player brings at least 2 unit #1 to Gate',
      ' If: The memory at 0x0058A4F4 is exactly 0 (EUD)',
      ' Do: Comment: Opening',
      ' Do: Show “Go now” (off)',
      ' Do: Kill all units of any kind of Player 1 at location 2',
      ' Do: Create unit #2 for Player 1 at Gate, with properties 1',
      ' Do: Create 3 unit #2 for Player 1 at Gate',
      ' Do: Unknown type 99',
    ]);
  });
});

const readChk = (...parts) => cardOf({ 'staredit/scenario.chk': pack(assetFixture('scenario.chk'), parts) });

test('a StarCraft map has its texts and players', async () => {
  expect((await readChk()).facts).toMatchObject({
    title: 'Big Game',
    description: 'One\nTwo',
    size: { width: 64, height: 96 },
    players: [
      { slot: 1, controller: 'human' },
      { slot: 3, controller: 'computer', race: 'Protoss' },
    ],
  });
});

test.each([
  ['a section of the wrong size', chkSection('SPRP', u16(2, 2, 2)), 'Big Game'],
  ['a short decoy over the strings', chkSection('STR ', 1), 'Big Game'],
  ['a jump that loops', pack('JUNK', u32(-8)), 'Big Game'],
  ['a length past the end', pack('STR ', u32(1e9), 1, 2, 3, 4), 'Big Game'],
  [
    'a section hidden behind a jump',
    pack(chkSection('JUNK', chkSection('SPRP', u16(2, 1))), 'JUMP', u32(-20)),
    'One\nTwo',
  ],
  ['extended strings', chkStrings('STRx', 'Wide'), 'Wide'],
])('a protected map may have %s', async (_, added, title) => {
  expect((await readChk(added)).facts.title).toBe(title);
});

test('a short Korean title is told by the other strings', async () => {
  const texts = ['입구', '', '이 지도는 여러 사람이 함께 하는 게임입니다. 재미있게 하시기 바랍니다.'];
  expect(
    (await readChk(chkStrings('STR ', ...texts.map((await loadEncoding('euc-kr')).encode)))).facts.title,
  ).toBe('입구');
});
