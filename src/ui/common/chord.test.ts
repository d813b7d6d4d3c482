import { expect, test } from 'vitest';
import { chordOf } from './chord';

test.each([
  ['Russian', { ctrlKey: true, key: 'л', code: 'KeyK' }, 'Ctrl+K'],
  ['Greek', { metaKey: true, shiftKey: true, key: 'Ζ', code: 'KeyZ' }, 'Ctrl+Shift+Z'],
  ['Zhuyin', { ctrlKey: true, key: 'ㄋ', code: 'KeyS' }, 'Ctrl+S'],
  ['German, by its own letters', { ctrlKey: true, key: 'z', code: 'KeyY' }, 'Ctrl+Z'],
  ['Turkish, by its own letters', { ctrlKey: true, key: 'ğ', code: 'KeyE' }, 'Ctrl+Ğ'],
  ['plain Russian typing', { key: 'л', code: 'KeyK' }, 'л'],
  ['the Enter that ends a composition', { key: 'Enter', code: 'Enter', keyCode: 229 }, ''],
])('%s', (_, press, chord) => expect(chordOf(press)).toBe(chord));
