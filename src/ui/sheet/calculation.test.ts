import { expect, test } from 'vitest';
import { calculationIn, resultText } from './calculation';

test.each([
  ['*1.1', '187', '187'],
  ['＊１。１', '187', '187'],
  ['*1,5', '255', '255'],
  ['/4', '43', '43'],
  ['*-1', '-170', '-170'],
  ['+5', undefined, '175'],
  ['+=5', '175', '175'],
  ['-5', undefined, undefined],
  ['-=5', '165', '165'],
  ['-10%', '153', '153'],
  ['*', undefined, undefined],
  ['*eol', undefined, undefined],
  ['+5 to life', undefined, undefined],
])('%s over 170 gives %s in a cell and %s in a range', (typed, ...results) => {
  const resultIn = (isRange) => {
    const calculate = calculationIn(typed, isRange);
    return calculate && resultText(calculate(170), true);
  };
  expect([false, true].map(resultIn)).toEqual(results);
});

test('a half is rounded away from zero, and decimals show no noise', () => {
  expect([50 * 1.15, -2.5, -0.2].map((result) => resultText(result, true))).toEqual(['58', '-3', '0']);
  expect([0.1 + 0.2, 1.35 * 1.1, 10 / 3].map((result) => resultText(result, false))).toEqual([
    '0.3',
    '1.485',
    '3.333333',
  ]);
  expect(() => resultText(1 / 0, true)).toThrow('no number');
});
