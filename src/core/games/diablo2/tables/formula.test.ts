import { expect, test } from 'vitest';
import { seededRandom } from '../../../../testing/random';
import { compileFormula, formulaAt } from './formula';

const ROWS = {
  skillcalc: ['ln12', 'lvl', 'blvl'],
  skills: ['attack', 'fire bolt'],
  itemstatcost: ['strength', 'energy'],
};

function compiled(text, codeFile = 'skillscode') {
  const said = [];
  const find = (target, key) =>
    (ROWS[target] ?? []).indexOf(target === 'skillcalc' ? key.slice(0, 4) : key.toLowerCase());
  const code = compileFormula(text, codeFile, { find, report: ({ code }) => said.push(code) });
  return { code, bytes: [...Buffer.from(code, 'latin1')], said };
}

test.for([
  ['', []],
  ['"1 + 2 * 3 ^ 2"', [7, 19, 0]],
  ['-7/2', [7, 253, 0]],
  ['1/0', [7, 0, 0]],
  ['128', [8, 128, 0, 0]],
  ['70000', [9, 0x70, 0x11, 1, 0, 0]],
  ['lvl-1-2', [4, 1, 7, 1, 17, 7, 2, 17, 0]],
  ['-ln12x*2', [4, 0, 21, 7, 2, 18, 0]],
  ['lvl>1?2:3', [4, 1, 7, 1, 7, 2, 7, 3, 22, 11, 0]],
  ['(lvl>1)?2:3', [4, 1, 7, 1, 11, 7, 2, 7, 3, 22, 0]],
  ['MAX (lvl+1, -5)', [4, 1, 7, 1, 16, 7, 5, 21, 1, 1, 0]],
  ["skill('Fire Bolt'.blvl)", [7, 1, 7, 2, 1, 3, 0]],
  ["sklvl('Attack'.lvl.ln12)", [7, 0, 7, 1, 7, 0, 1, 6, 0]],
  ["stat('energy'.base)", [7, 1, 7, 1, 1, 5, 0]],
  ['lvl*', [], 'formulaDropped'],
  ['lvl)', [], 'formulaDropped'],
  ['(lvl+1', [4, 1, 7, 1, 16, 2, 0], 'formulaMisread'],
  ['lvl%2', [4, 1, 0], 'formulaMisread'],
  ['lvl 2', [4, 1, 7, 2, 0], 'formulaMisread'],
  ['lvl+nope', [4, 1, 7, 0, 16, 0], 'unknownInFormula'],
])('compiles %j', ([text, bytes, ...said]) => {
  expect(compiled(text)).toMatchObject({ bytes, said });
});

test('numbers the functions of items in their own way', () => {
  expect(compiled("stat('energy'.accr)", 'itemscode').bytes).toEqual([7, 1, 7, 0, 1, 3, 0]);
});

test('gives code that can be read back from a file, whatever the text', () => {
  const random = seededRandom(1);
  const pieces = [
    ...'()+-*/^?:,.\'"<=!',
    'lvl',
    'min(',
    'skill(',
    "'Attack'",
    '0',
    '256',
    '99999999999',
    'constructor',
  ];
  for (let round = 0; round < 3000; round++) {
    const text = Array.from(
      { length: 1 + (round % 12) },
      () => pieces[Math.floor(random() * pieces.length)],
    ).join('');
    const { code, said } = compiled(text);
    if (code) expect(formulaAt(`x${code}\x07\x01\0`, 1), text).toBe(code);
    else expect(said.length > 0, text).toBe(/[^"]/.test(text));
  }
});
