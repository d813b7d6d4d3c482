import { expect, test } from 'vitest';
import { aroundDifference } from './catalog';

test('a changed text is cut to what lies around its difference', () => {
  const tooltip = (damage) =>
    `Throws a heavy stone at a unit, which deals ${damage} damage and stuns it for a while.`;
  expect(aroundDifference(tooltip(100), tooltip(250))).toEqual([
    '…, which deals 100 damage and s…',
    '…, which deals 250 damage and s…',
  ]);
  const list = 'Sleet, Hail, Thunder, Lightning, Fog';
  expect(aroundDifference(list, `${list}, Fog`)).toEqual(['…Lightning, Fog', '…Lightning, Fog, Fog']);
  expect(aroundDifference('420', '800')).toEqual(['420', '800']);
});
