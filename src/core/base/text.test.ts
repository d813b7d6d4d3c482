import { expect, test } from 'vitest';
import { fromHex, toHex } from './bytes';
import { decodeText, loadEncoding } from './text';

test('Big5 characters with two codes get the one that Windows writes', async () => {
  const { encode, findMissing } = await loadEncoding('big5');
  expect(toHex(encode('a十字卅═╞╡╪╭'))).toBe('61a451a672a4caf9f9f9e9f9ebf9eaa27e');
  expect(findMissing('十卅═')).toBeUndefined();
});

test.for([
  ['euc-kr', '8c63b9e6', '똠방'],
  ['windows-1252', '80939499', '€“”™'],
  ['shift_jis', '1a8740', '\x1a①'],
  ['big5', 'a2cca451', '十十'],
])('%s reads as it does in a browser', ([encoding, hex, text]) => {
  expect(decodeText(fromHex(hex), encoding)).toBe(text);
});
