import { expect, test } from 'vitest';
import { u16, u32 } from '../../../testing/bytes';
import { assetFixture, decodeAs } from '../../../testing/files';
import { waveformPeaks } from '../shared/peaks';
import { parseWav } from './wav';

test.each([
  ['8bit.wav', [-32768, 0, 32512]],
  ['24bit.wav', [1000, -1000]],
  ['float.wav', [16384, -32768]],
  ['alaw.wav', [8, -32256]],
  ['mulaw.wav', [0, -32124]],
  ['ima.wav', [100, 111, 141, 78, 87, 95, 102, 108, 114]],
  ['ms.wav', [50, 100, 100, 200, 116, 280]],
])('%s becomes 16-bit PCM', async (name, samples) => {
  const played = parseWav((await decodeAs('sound', assetFixture(name), 'wav')).bytes);
  expect(played).toMatchObject({ formatTag: 1, bitsPerSample: 16, sampleRate: 8000, data: u16(...samples) });
});

test('a data size past the end of the file is mended', async () => {
  const bytes = assetFixture('8bit.wav');
  bytes.set(u32(0xffffffff), bytes.length - 7);
  expect((await decodeAs('sound', bytes, 'wav')).decoded.seconds).toBe(3 / 8000);
});

test('MP3 inside a WAV is handed over bare, and an unknown codec is named', async () => {
  const bytes = assetFixture('8bit.wav');
  bytes[30] = 0x55;
  expect(await decodeAs('sound', bytes, 'wav')).toMatchObject({
    mimeType: 'audio/mpeg',
    bytes: bytes.subarray(-3),
  });
  bytes[30] = 0x31;
  await expect(decodeAs('sound', bytes, 'wav')).rejects.toThrow('0x31');
});

test('peaks are the loudest of each stretch, over all tracks', () => {
  expect([...waveformPeaks([Int16Array.of(0, -16384, 0, 0), Float32Array.of(0, 0, 0.25, 0)], 2)]).toEqual([
    0.5, 0.25,
  ]);
});
