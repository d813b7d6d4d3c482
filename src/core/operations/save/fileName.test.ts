import { expect, test } from 'vitest';
import { withExtensionOf } from './fileName';

test.each([
  ['', ''],
  [' 新地图 ', '新地图.w3x'],
  ['Arena v1.2b', 'Arena v1.2b.w3x'],
  ['Hero.Defense', 'Hero.Defense.w3x'],
  ['arena.', 'arena.w3x'],
  ['arena.W3M', 'arena.W3M'],
  ['arena.SC2Map', 'arena.SC2Map'],
  ['arena.bak', 'arena.bak'],
])('"%s" is saved as "%s"', (typed, name) => expect(withExtensionOf('old.w3x', typed)).toBe(name));
