import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refOf, testJob } from '../../../../testing/archives';
import { pack, padTo, u32 } from '../../../../testing/bytes';
import { lacksShared, sharedPath } from '../../../../testing/environment';
import { assetFixture, decodeAs } from '../../../../testing/files';
import { pick } from '../../../../testing/mutations';
import { seededRandom } from '../../../../testing/random';
import { toByteString } from '../../../base/bytes';
import { inEnglish } from '../../../base/problems';
import { bundleOf } from '../../../containers/loose';
import { buildMpq } from '../../../containers/mpq/fixtures';
import { flagMdl, mdxOf } from '../../../filetypes/mdx/fixtures';
import { BLIZZARD_J, COMMON_J, SOUND_JASS } from '../../../filetypes/script/fixtures';
import { openAs } from '../../../filetypes/shared/playerTexts/testing.fixtures';
import { w3i } from '../../../filetypes/w3i/fixtures';
import { change, objectData } from '../../../filetypes/w3objects/fixtures';
import { findingLine } from '../../../operations/rules/findings';
import { newContent } from '../../../workspace/edits';
import { openInWorkspace } from '../../../workspace/fixtures';
import { facadeOf } from '../../../workspace/jobs';
import { warcraftMap } from '../fixtures';
import { audited } from './fixtures';

const slk = (...rows) =>
  [
    'ID;P',
    ...rows.flatMap((row, y) => row.split(' ').map((cell, x) => `C;X${x + 1};Y${y + 1};K"${cell}"`)),
    'E',
  ].join('\n');
const archiveOf = (files) =>
  buildMpq({ files: Object.entries(files).map(([name, data]) => ({ name, data })) });
const GAME = archiveOf({
  'Scripts\\common.j': COMMON_J,
  'Scripts\\Blizzard.j': BLIZZARD_J,
  'Units\\UnitData.slk': slk('unitID', 'hfoo', 'hpea'),
  'Units\\AbilityData.slk': slk('alias', 'AHbz'),
  'ReplaceableTextures\\CommandButtonsDisabled\\DISBTNStock.blp': 'x',
});
const ICON = assetFixture('jpeg.blp');
const units = (...changes) => ({ 'war3map.w3u': objectData(2, ['hfooh000', change('uhpm', 5), ...changes]) });

async function openMap(files, other = { 'War3Patch.mpq': GAME }) {
  const map = await openInWorkspace(
    warcraftMap({ 'war3map.j': SOUND_JASS, 'war3map.w3e': 'W3E!', ...files }),
    { name: 'map.w3x' },
  );
  for (const [name, bytes] of Object.entries(other))
    await facadeOf(map.workspace).open({ ref: refOf(bytes), name }, testJob());
  return map;
}
const brief = ({ level, problem, at = {} }) =>
  [level, problem.code, at.path, at.row, at.column, at.line].filter(Boolean).join(' ');
const found = async (map) => (await audited(map)).map(brief);
const write = (map, files) =>
  map.edit({
    kind: 'add',
    folder: '',
    asIs: true,
    files: files.map(({ path, bytes }) => ({ path, ...newContent(bytes) })),
  });

test('a sound map draws nothing', async () => {
  const files = {
    ...units(change('uabi', 'AHbz,A000,_'), change('ureq', 'HERO,h000')),
    'war3map.w3a': assetFixture('abilities.w3a'),
  };
  expect(await found(await openMap({ ...files, 'BTNStock.blp': ICON }))).toEqual([]);
});

test.each([
  [units(change('uabi', 'AHbz,Axyz')), 'warning noSuchObject war3map.w3u 2 Value'],
  [units(change('unam', 'TRIGSTR_009')), 'warning noSuchString war3map.w3u 2 Value'],
  [{ 'war3map.w3u': objectData(2, ['hxyzh000']) }, 'warning noSuchBase war3map.w3u 1 Base'],
  [{ 'war3map.w3u': objectData(2, ['hfooh000'], ['hpeah000']) }, 'error idTwice war3map.w3u 2 Object'],
  [{ 'war3map.w3u': objectData(2, ['hfoohpea']) }, 'warning idOfTheGame war3map.w3u 1 Object'],
  [{ 'war3map.w3a': objectData(2, ['AHbzA000']) }, 'warning abilityUnchanged war3map.w3a 1 Object'],
  [
    { 'Units\\UnitAbilities.slk': slk('unitAbilID abilList', 'hfoo AHbz', 'hpea Axyz') },
    'warning noSuchObject Units/UnitAbilities.slk 2 abilList',
  ],
  [
    { 'Units\\HumanUnitFunc.txt': '[hfoo]\r\n\r\nTrains=hpea,h009' },
    'warning noSuchObject Units/HumanUnitFunc.txt 3',
  ],
  [{ 'war3mapSkin.txt': '[FrameDef]\nGOLD=TRIGSTR_77' }, 'warning noSuchString war3mapSkin.txt 2'],
  [{ 'war3map.j': SOUND_JASS.replace("'h'", "'h00Z'") }, 'warning noSuchObject war3map.j 2'],
  [
    { 'war3map.j': SOUND_JASS.replace('Horn.wav"', '"\nset udg_note = "TRIGSTR_8"') },
    'warning noSuchString war3map.j 31',
  ],
  [{ 'war3map.j': SOUND_JASS.replace('HealBJ(5)', 'Hurt(5)') }, 'error undeclared war3map.j 31'],
  [
    { 'Scripts\\Blizzard.j': BLIZZARD_J.replace('amount)', 'amount, 1)') },
    'error argumentCount Scripts/Blizzard.j 5',
  ],
  [{ 'war3map.wts': 'STRING 1\n{\nIsle\nof {x}\n}\n' }, 'warning braceInString war3map.wts 4'],
  [{ 'war3map.w3i': w3i(28) }, 'warning otherLanguage war3map.j'],
  [{ 'war3map.w3i': w3i(28), 'war3map.lua': 'x = 1\nx = = 2' }, 'error notLua war3map.lua 2'],
  [
    { 'war3map.w3i': w3i(28), 'war3map.lua': 'x = FourCC("h00Z")\ny = "A0ZZ"' },
    'warning noSuchObject war3map.lua 1',
  ],
  [
    { 'war3map.doo': padTo(70, padTo(52, 'W3do', u32(8, 11, 1), 'LTlt'), 'LTlt') },
    'warning newerDoodads war3map.doo',
  ],
  [{ 'war3map.doo': padTo(70, 'W3do', u32(8, 11, 2)) }, 'warning partDamaged war3map.doo'],
  [{ 'war3map.wpm': padTo(31, 'MP3W', u32(0, 4, 4)) }, 'warning partDamaged war3map.wpm'],
  [{ 'war3map.wpm': '' }, 'warning partDamaged war3map.wpm'],
  [{ 'war3map.w3i': w3i(25).subarray(0, 100) }, 'warning partDamaged war3map.w3i'],
  [{ 'war3map.j': Buffer.from(`\ufeff${SOUND_JASS}`, 'utf16le') }, 'error wideScript war3map.j 1'],
])('mistake %# is found at its place', async (files, expected) => {
  expect(await found(await openMap(files))).toEqual([expected]);
});

test.each(['war3map.j', 'war3map.w3e', 'war3map.w3i'])('a map needs its %s', async (path) => {
  const map = await openMap();
  await map.edit({ kind: 'delete', files: [map.idOf(path)] });
  expect(await found(map)).toEqual([`error mapLacks ${path}`]);
});

test('what needs the game’s archives is not checked without them, and another map is none', async () => {
  const map = await openMap(units(change('uabi', 'Axyz,A0ZZ')), { 'other.w3x': GAME });
  const findings = await audited(map);
  const unchecked = findings
    .filter(({ level }) => level === 'notChecked')
    .map(({ problem }) => inEnglish(problem));
  expect(unchecked).toContain(
    'The id Axyz was not checked: that needs AbilityData.slk, from War3Patch.mpq or as a loose file.',
  );
  expect(findings.filter(({ level }) => level !== 'notChecked')).toMatchObject([
    { problem: { values: { id: 'A0ZZ' } } },
  ]);
});

test.each([
  ['InitSounds', ['error undeclared war3map.j 4']],
  ['GetHandleId', ['notChecked nameNotChecked war3map.j 4']],
])('a call of %s, which the map no longer declares, without the game’s scripts', async (name, expected) => {
  const script = (declared) =>
    [[declared], ['main', `call ${name}()\n`], ['config']]
      .map(([each, body = '']) => `function ${each} takes nothing returns nothing\n${body}endfunction\n`)
      .join('');
  const map = await openMap({ 'war3map.j': script(name) }, {});
  await write(map, [{ path: 'war3map.j', bytes: pack(script('Other')) }]);
  expect((await map.call('check')).map(brief)).toEqual(expected);
});

test('a map without its strings draws one finding', async () => {
  const map = await openMap();
  await map.edit({ kind: 'delete', files: [map.idOf('war3map.wts')] });
  expect(await found(map)).toEqual(['warning noStrings war3map.wts']);
});

test.each([
  ['war3map.w3i', 'error'],
  ['old/war3map.w3i', 'warning'],
])('an empty %s is a %s', async (path, level) => {
  const map = await openMap();
  await write(map, [{ path, bytes: new Uint8Array() }]);
  expect((await map.call('check')).map(brief)).toEqual([`${level} undecodable ${path}`]);
});

test('a finding in object data names the object and the field', async () => {
  const map = await openMap();
  const bytes = units(change('uabi', 'A0ZZ'), change('umdl', 'mine\\Oar.mdl'))['war3map.w3u'];
  await write(map, [{ path: 'war3map.w3u', bytes }]);
  expect((await map.call('check')).map((finding) => findingLine(finding).split(':')[0])).toEqual([
    'war3map.w3u, h000 abilList, row 2, Value',
    'war3map.w3u, h000 file, row 3, Value',
  ]);
});

test('the game’s scripts may be loose files', async () => {
  const map = await openMap({ 'war3map.j': SOUND_JASS.replace('HealBJ(5)', 'Hurt(5)') }, {});
  const files = Object.entries({ 'common.j': COMMON_J, 'Blizzard.j': BLIZZARD_J });
  const blob = await bundleOf(files.map(([path, text]) => ({ path, file: new File([text], path) })));
  await facadeOf(map.workspace).open({ ref: { kind: 'blob', blob }, name: 'Loose files' }, testJob());
  expect((await found(map)).filter((each) => each.includes('war3map.j'))).toEqual([
    'error undeclared war3map.j 31',
  ]);
});

test('a file that does not decode makes nothing seem missing', async () => {
  expect(await found(await openMap({ ...units(change('uabi', 'A000')), 'war3map.w3a': u32(2, 9) }))).toEqual(
    [],
  );
});

test.each([
  [{ 'Icons\\BTNOar.blp': ICON }, 'warning noDisabledTwin Icons/BTNOar.blp'],
  [{ ...units(change('uico', 'Oar.tga')), 'Oar.blp': ICON }, 'warning noDisabledTwin Oar.blp'],
  [units(change('uacq', 700)), 'warning fieldMisfit war3map.w3u 2 Type'],
  [
    { 'war3map.w3a': objectData(2, ['AHbz', change('Hbz1', 6, 1, 2)]) },
    'warning fieldMisfit war3map.w3a 1 Data',
  ],
  [
    { 'war3map.w3a': objectData(2, ['AHbz', change('amcs', 6, 0, 0)]) },
    'warning fieldMisfit war3map.w3a 1 Level',
  ],
  [units(change('utub', 'x'.repeat(1024))), 'error textCrashes war3map.w3u 2 Value'],
  [
    { 'war3map.w3i': pack(toByteString(w3i(25)).replace('Any', 'x'.repeat(256))) },
    'error textCrashes war3map.w3i',
  ],
])('the fix of mistake %# puts it right, and keeps every text', async (files, expected) => {
  const map = await openMap(files);
  const texts = async () =>
    (await map.call('listTexts')).rows.map((row) => row.translation || row.original).sort();
  const [findings, before] = [await audited(map), await texts()];
  expect(findings.map(brief)).toEqual([expected]);
  const [{ fix, at }] = findings;
  await (fix.files
    ? write(map, fix.files)
    : map.edit({ kind: 'content', file: map.idOf(at.path), edit: fix.edit }));
  expect([await found(map), await texts()]).toEqual([[], before]);
});

test('a disabled twin is its icon, darker', async () => {
  const [{ fix }] = await audited(await openMap({ 'BTNOar.blp': ICON }));
  const [icon, twin] = await Promise.all(
    [ICON, fix.files[0].bytes].map((bytes) => decodeAs('picture', bytes, 'blp')),
  );
  const middle = (4 * icon.width + 8) * 4;
  expect(twin.format).toBe(icon.format);
  expect(Math.abs(twin.rgba[middle] - icon.rgba[middle] / 2)).toBeLessThan(12);
});

test('an edit checks again only what depends on it', async () => {
  const map = await openMap({ 'war3map.j': SOUND_JASS.replace('HealBJ(5)', 'HealBJ()') });
  const [{ problem }] = await audited(map);
  await write(map, [{ path: 'war3map.w3u', bytes: units()['war3map.w3u'] }]);
  expect((await audited(map))[0].problem).toBe(problem);
  await write(map, [
    {
      path: 'Scripts/Blizzard.j',
      bytes: pack(BLIZZARD_J.replace('real amount', 'nothing').replace('amount', '1')),
    },
  ]);
  expect(await found(map)).toEqual([]);
});

test('a model that the game misreads is warned about', async () => {
  const map = await openMap();
  await map.add({
    'Beta.mdx': mdxOf(flagMdl().replace('Version 800', 'Version 900')),
    'Flag.mdx': assetFixture('flag.mdx'),
  });
  expect(
    (await map.review()).filter(({ problem }) => !problem.code.startsWith('namedFile')).map(brief),
  ).toEqual(['warning betaModel Beta.mdx']);
});

test.each([
  [
    'war3map.j',
    pack(
      'call Play("Horn.wav") // "Old.wav"\ncall Add("fx\\\\" + name + ".mdl", "fx\\\\" + "Big.mdl", "none.mdl")\ncall Add("Tree.mdl")',
    ),
    ['Horn.wav 1', 'Tree.mdl 3', 'Tree_Portrait.mdx'],
  ],
  ['war3map.lua', pack('Play([[a\\Horn.mp3]], n .. "x.mdx")'), ['a/Horn.mp3 1']],
  [
    'war3map.w3u',
    objectData(2, [
      'hfoo',
      change('utip', 'See a.mdx'),
      change('umdl', 'Boat'),
      change('uico', 'a\\BTNOar.tga'),
    ]),
    [
      'Boat.mdx 2,Value,hfoo file',
      'a/BTNOar.tga 3,Value,hfoo Art',
      'ReplaceableTextures/CommandButtonsDisabled/DISBTNOar.blp',
    ],
  ],
  [
    'war3map.w3b',
    objectData(2, ['LTlt', change('bfil', 'Tree.mdl')]),
    ['Tree.mdl 1,Value,LTlt file', 'Tree_Portrait.mdx', 'Tree3.mdx'],
  ],
  ['Units/HumanUnitFunc.txt', pack('[hfoo]\nName=a.blp\nArt=b.blp,c.blp'), ['b.blp 3', 'c.blp 3']],
  ['Units/UnitUI.slk', pack(slk('unitUIID file', 'hfoo Boat', 'hpea _')), ['Boat.mdx 1,file']],
  ['ui/ferry.fdf', assetFixture('ui/ferry.fdf'), ['UI/Base.fdf', 'UI/Ferry.blp']],
  ['ui/all.toc', pack('UI\\Ferry.fdf\r\n\r\n'), ['UI/Ferry.fdf 1']],
])(
  '%s refers to the files that it names, and to those that come with them',
  async (path, bytes, expected) => {
    const files = {
      'Tree3.mdx': ICON,
      'Tree_Portrait.mdx': ICON,
      'ReplaceableTextures/CommandButtonsDisabled/DISBTNOar.blp': ICON,
    };
    const file = await openAs(bytes, path, { files });
    const references = await (await file.format()).references(file.bytes, file.context);
    expect(references.map((each) => `${each[0]} ${Object.values(each.place ?? {})}`.trim())).toEqual(
      expected,
    );
  },
);

describe.skipIf(lacksShared)('real maps', () => {
  const open = (path) =>
    openInWorkspace(new Uint8Array(readFileSync(sharedPath('corpus', path))), { name: path });
  /** Test files of other tools, with uncompiled vJass or no script. */
  const BROKEN = /imploded|no-listfile|spazzler|ydwe|lni-stub/;

  test('those that work draw no error', async () => {
    const paths = ['mpq', 'views/maps'].flatMap((folder) =>
      readdirSync(sharedPath('corpus', folder)).map((name) => `${folder}/${name}`),
    );
    for (const path of paths.filter((each) => /\.w3[mxn]$/.test(each))) {
      const top = await open(path);
      const inner = top.opened.items.filter((item) => /\.w3m$/.test(item.path));
      for (const map of [top, ...(await Promise.all(inner.map((item) => top.inner(item.path))))])
        expect((await audited(map)).filter(({ level }) => level === 'error').length, path).toBe(
          Number(BROKEN.test(path)),
        );
    }
  });

  /** As the list of problems hides the original's: by file and message. */
  async function introduced(map, plant) {
    const keyOf = ({ at, problem }) => at.path + inEnglish(problem);
    const known = (await audited(map)).map(keyOf);
    await plant();
    const now = await audited(map);
    await map.edit({ kind: 'undo' });
    return now.filter(
      (finding) => !known.includes(keyOf(finding)) || !known.splice(known.indexOf(keyOf(finding)), 1),
    );
  }

  const SLIPS = [
    [/^(\s*(else)?if\b.*)then\s*$/, '$1'],
    [/^(\s*call [^"/]*)\)\s*$/, '$1'],
    [/^(\s*)call (\w+\s*\([^"]*)$/, '$1$2'],
    [/^(\s*call [^"/]*"[^"\\]*)"([^"]*)$/, '$1$2'],
    [/^(\s*set )\w+(\s*=\s*\d+\s*)$/, '$1udg_gone$2'],
    [/^(\s*local integer \w+\s*=)\s*\d+\s*$/, '$1"one"'],
    [/^function (\w+) takes/, 'function $1 take'],
    [/^(\s*call \w+\(.*)"TRIGSTR_\d+"(.*)$/, '$1"TRIGSTR_99999"$2'],
  ];
  const LUA_SLIPS = [
    [/^(\s*if .*) then\s*$/, '$1 than'],
    [/^(\s*local \w+ =)(.*)$/, '$1 = $2'],
  ];

  test.each([
    ['mpq/w3-prot-dota-652c.w3x', 'scripts/war3map.j', SLIPS.slice(0, -1)],
    ['mpq/w3-candy-war-mono-stereo.w3x', 'war3map.j', SLIPS],
    ['mpq/w3-locales.w3x', 'war3map.lua', LUA_SLIPS],
  ])('seeded mistakes in the script of %s are found in their lines', async (name, path, slips) => {
    const [map, random] = [await open(name), seededRandom(24)];
    await audited(map);
    const lines = toByteString(await map.read(path)).split(/\r\n?|\n/);
    for (const [pattern, faulty] of slips) {
      const at = pick(
        random,
        [...lines.keys()].filter((each) => pattern.test(lines[each])),
      );
      const bytes = Buffer.from(lines.with(at, lines[at].replace(pattern, faulty)).join('\r'), 'latin1');
      const findings = await introduced(map, () => write(map, [{ path, bytes }]));
      expect(
        findings.map((finding) => finding.at),
        `${pattern} ${lines[at]}`,
      ).toEqual([{ path, line: at + 1 }]);
    }
  });

  test('seeded mistakes in objects and icons are found at their places', async () => {
    const [map, random] = [await open('mpq/w3-candy-war-mono-stereo.w3x'), seededRandom(24)];
    const path = 'war3map.w3u';
    const { rows } = await (await openAs(await map.read(path), path)).decode('table');
    for (const [field, text] of [
      ['uabi', 'A0ZZ'],
      ['utra', 'h0ZZ'],
      ['uabi', 'Axyz'],
    ]) {
      const row = pick(
        random,
        [...rows.keys()].filter((each) => rows[each][3] === field),
      );
      const edit = { kind: 'table', cells: [{ row, column: 4, text: `${rows[row][4]},${text}` }] };
      const findings = await introduced(map, () => map.edit({ kind: 'content', file: map.idOf(path), edit }));
      expect(findings.map(({ at }) => at)).toMatchObject([{ path, row: row + 1, column: 'Value' }]);
    }
    const dota = await open('mpq/w3-prot-dota-652c.w3x');
    await audited(dota);
    const twin = pick(
      random,
      dota.opened.items.filter((item) => /\/DISBTN/i.test(item.path)),
    );
    const [finding, ...others] = await introduced(dota, () =>
      dota.edit({ kind: 'delete', files: [twin.id] }),
    );
    expect([finding.fix.files[0].path.toLowerCase(), others]).toEqual([twin.path.toLowerCase(), []]);
  });
});
