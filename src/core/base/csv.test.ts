import { expect, test } from 'vitest';
import { toCsv } from './csv';

test.for(['=A1', '+a', '-1+1', '@SUM(1)', '\t=1', '=1\n2', '-1\n+1'])('%j stays text', (cell) => {
  expect(toCsv([[cell]])).toBe(`\ufeff"'${cell}"\r\n`);
});

test('signed numbers stay numbers', () => {
  expect(toCsv([[-5, '-1.5e3', '+2']])).toBe('\ufeff-5,-1.5e3,+2\r\n');
});
