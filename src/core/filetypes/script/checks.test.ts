import { describe, expect, test } from 'vitest';
import { pack } from '../../../testing/bytes';
import { randomBytes } from '../../../testing/random';
import { inEnglish } from '../../base/problems';
import { utf8 } from '../shared/playerTexts/testing.fixtures';
import { checkLua } from './checkLua';
import { BLIZZARD_J, COMMON_J, SOUND_JASS } from './fixtures';
import { checkJass } from './jass/checkJass';
import { LANGUAGE, STAND_IN } from './jass/declarations';

const library = [COMMON_J, BLIZZARD_J].reduce(
  (library, text) => checkJass(pack(text), { library }).declared,
  LANGUAGE,
);
const brief = (findings) => findings.map(({ level, problem, line }) => `${line} ${level} ${problem.code}`);
const check = (text, surroundings) =>
  brief(
    checkJass(typeof text === 'string' ? utf8(text) : text, { library, ...surroundings }, ['config', 'main'])
      .findings,
  );
const ALONE = { library: STAND_IN, lacks: 'common.j' };
const many = (make) => Array.from({ length: 32 }, (_, at) => make(at)).join();

describe('JASS', () => {
  test.each(['\n', '\r\n', '\r'])(
    'a sound script draws nothing, and lines that end in %j are counted',
    (end) => {
      const text = `\ufeff${SOUND_JASS.replaceAll('\n', end)}`;
      expect(check(text)).toEqual([]);
      expect(check(text.replace('HealBJ(5)', 'HealBJ()'))).toEqual(['31 error argumentCount']);
    },
  );

  test.each([
    [' then\n    return whole', '\n    return whole', '9 error lineLacks'],
    ['(part == 0.) then', 'part = 0. then', '9 error expectedOther'],
    ['call HealBJ(5)', 'call HealBJ(5', '31 error lineLacks'],
    ['call HealBJ(5)', 'HealBJ(5)', '31 error noStatement'],
    ['call HealBJ(5)', 'call HealBJ（5）', '31 error strayCharacter'],
    ['call HealBJ(5)', 'call HealBJ(5);', '31 error strayCharacter'],
    ['call HealBJ(5)', 'call\u3000HealBJ(5)', '31 error unseenCharacter'],
    ['call HealBJ(5)', 'call\u00a0HealBJ(5)', '31 error unseenCharacter'],
    ['index + 1', 'index +', '28 error lineUnfinished'],
    ['Horn.wav"', 'Horn.wav', '30 error unclosedQuote'],
    ['Sounds\\\\Horn', 'Sounds\\Horn', '30 error badEscape'],
    ['017', '018', '2 error badNumber'],
    ["'h'", "'h00'", '2 error badRawCode'],
    ['    endif\n    set', '    set', '28 error expectedOther'],
    ['  endloop\n', '', '33 error expectedOther'],
    ['  loop\n', '', '22 error outOfPlace'],
    ['endglobals\n', '', '6 error expectedOther'],
    ['globals\n', '', '1 error expectedOther'],
    ['nothing\nendfunction\n', 'nothing\n', '18 error expectedOther'],
    ['"main")\nendfunction\n', '"main")', '33 error scriptLacks'],
    ['function Share', 'functoin Share', '8 error outsideFunction'],
    ['Share takes integer', 'Share take integer', '8 error expectedOther'],
    ['local integer index = 0', 'local integer index = (0', '20 error lineLacks'],
    ['function config takes', 'globals\nendglobals\nfunction config takes', '17 error lateDeclaration'],
    ['function config takes', 'library Waves\nfunction config takes', '17 error vJass'],
    ['  call HealBJ(5)', '  local real late = 1', '31 error lateLocal'],
    ['function main', 'function Main', '33 warning executesNothing,35 error lacksEntry'],
    ['call HealBJ', 'call HealBj', '31 error undeclared'],
    ['widget target\n', 'wigdet target\n', '21 error undeclared'],
    ['return 0.0', 'call main()\nreturn 0.0', '12 error usedTooEarly'],
    [
      'unit array udg_guards',
      'unit array udg_guards\nreal WAVES',
      '4 error declaredTwice,27 error argumentType',
    ],
    ['index = 0', 'index = 0.5', '20 error wrongType'],
    ['udg_guards[index]', 'udg_guards', '24 error lacksIndex'],
    ['udg_guards[index]', 'bj_last[index]', '24 error notAnArray'],
    ['set target = udg_guards[index]', 'set bj_last = target', '24 warning readsUnset,24 error wrongType'],
    ['udg_note + "S', 'index + "S', '30 error wrongOperands'],
    ['target!=null', 'target!=1', '25 error wrongOperands'],
    ['index>=MOST_PLAYERS', 'index', '23 error wrongType'],
    ['HealBJ(5)', 'HealBJ("5")', '31 error argumentType'],
    ['function config)', 'function Share)', '32 error notCode'],
    ['set index = index', 'set WAVES = index', '28 error setsConstant'],
    ['return 0.0', 'return 0', '12 warning returnNotConverted'],
    ['return 0.0', 'return', '12 error wrongType'],
    ['return 0.0', 'return bj_last', '12 warning returnBug'],
    ['return Share(whole + 1, 1)', 'return bj_last', '14 error wrongType'],
    ['return 0.0', '', '16 warning lacksReturn'],
    ['config takes nothing returns nothing', 'config takes nothing returns real', '18 error lacksReturn'],
    ['unit array udg_guards', 'unit array udg_guards\nquest goal = CreateQuest()', '4 error earlyCrash'],
    ['Horn', '\\n'.repeat(506), '30 warning longLiteral'],
    [
      'function config takes nothing returns nothing\n',
      `function Wide takes ${many((at) => `real p${at}`)} returns nothing\nendfunction\nfunction config takes nothing returns nothing\ncall Wide(${many(String)})\n`,
      '20 error tooManyArguments',
    ],
  ])('%j made into %j is found, and nothing else', (sound, faulty, expected) => {
    expect(SOUND_JASS).toContain(sound);
    expect(check(SOUND_JASS.replace(sound, faulty)).join()).toBe(expected);
  });

  test('without the game’s scripts, only names that cannot be theirs are called undeclared', () => {
    const found = checkJass(utf8(SOUND_JASS.replace('set index', 'set udg_index')), ALONE).findings;
    expect(found.map(({ level, problem }) => `${level} ${problem.values.name}`).join()).toBe(
      'notChecked widget,notChecked MOST_PLAYERS,notChecked Heal,error udg_index,notChecked HealBJ,notChecked Start,notChecked ExecuteFunc',
    );
    expect(inEnglish(found[0].problem)).toContain('common.j, from War3Patch.mpq');
  });

  test('scripts of another patch than the map’s give warnings, and a modern map has no return bug', () => {
    const later = SOUND_JASS.replace('call HealBJ', 'call BlzHeal');
    expect(check(later, { isBorrowed: true })).toEqual(['31 warning needsLaterPatch']);
    const clashing = SOUND_JASS.replace('Alive', 'CreateQuest');
    expect(check(clashing, { isBorrowed: true })).toEqual(['7 warning nameOfTheGame']);
    expect(check(SOUND_JASS.replace('return 0.0', 'return bj_last'), { isModern: true })).toEqual([
      '12 error wrongType',
    ]);
  });

  test('a damaged or huge script gets a short answer', () => {
    expect(check(randomBytes(1 << 20))).toHaveLength(1);
    const inMain = (text) => check(SOUND_JASS.replace('call HealBJ(5)', text));
    expect(inMain('?\n'.repeat(100_000))).toHaveLength(51);
    expect(inMain('call HealBJ()\n'.repeat(100_000)).at(-1)).toBe('2031 notChecked tooManyFindings');
    expect(inMain(`call HealBJ(${'('.repeat(100_000)}`)).toEqual(['31 notChecked scriptNestedTooDeep']);
    expect(inMain(`${'loop\n'.repeat(100_000)}${'endloop\n'.repeat(100_000)}`)).toEqual([]);
    expect(check(new Uint8Array(33 << 20))).toEqual(['1 notChecked scriptTooLarge']);
  });
});

describe('Lua', () => {
  test.each([
    ['\ufefflocal half = 7 // 2 & 1 goto on ::on:: print("渡口\\u{20}")', []],
    ['x = 1\r\nif x\r\n  y = 2 end', ['3 error expectedOther']],
    ['function main()\n\n', ['3 error scriptLacks']],
    ['x = 1\ry = "open\n', ['2 error notLua']],
    ['x = 1\r\ny = "open\r\nz = 1', ['2 error notLua']],
    ['x = 1\ny = [[open\n\n', ['2 error notLua']],
    [`x = ${'('.repeat(100_000)}`, ['1 notChecked scriptNestedTooDeep']],
  ])('script %#', (text, expected) => expect(brief(checkLua(utf8(text)))).toEqual(expected));

  test.each(['x = [[open', '::a:: ::a::', '--[[ open'])(
    'the message for %j does not move with its line',
    (text) => {
      const [first, moved] = [text, `\n\n${text}`].map((each) => checkLua(utf8(each))[0].problem);
      expect(moved).toEqual(first);
    },
  );
});
