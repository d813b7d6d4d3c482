import { expect, test } from 'vitest';
import { assetFixture, decodeAs } from '../../../testing/files';
import { inEnglish } from '../../base/problems';
import { detectExtension } from '../detect';
import { pixelAt } from '../shared/sprites/fixtures';

const field = assetFixture('field.map');

test('the first day frames of the tiles make the background', async () => {
  expect(detectExtension(field, field.length)).toBe('map');
  const scene = await decodeAs('picture', field, 'map');
  expect([scene.width, scene.height]).toEqual([64, 40]);
  expect(
    [
      [31, 31],
      [48, 8],
      [0, 32],
      [63, 39],
    ].map((at) => pixelAt(scene, ...at).join()),
  ).toEqual(['0,255,0,255', '0,0,255,255', '0,0,0,255', '255,255,255,255']);
});

test('the walk grid tints diamonds, in staggered rows', async () => {
  const scene = await decodeAs('picture', field, 'map', { hasOverlay: true });
  expect(pixelAt(scene, 48, 8)).toEqual([92, 16, 169, 255]);
  expect(pixelAt(scene, 31, 16)).toEqual([16, 201, 102, 255]);
  expect([pixelAt(scene, 33, 1), pixelAt(scene, 16, 8)]).toEqual([
    [0, 0, 255, 255],
    [0, 255, 0, 255],
  ]);
});

test('a map that ends within its grid still shows its background', async () => {
  const scene = await decodeAs('picture', field.subarray(0, -70), 'map', { hasOverlay: true });
  expect(inEnglish(scene.warning)).toContain('walk grid cannot be shown');
  expect(pixelAt(scene, 48, 8)).toEqual([0, 0, 255, 255]);
});
