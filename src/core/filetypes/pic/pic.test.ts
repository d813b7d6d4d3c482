import { expect, test } from 'vitest';
import { assetFixture, openSample } from '../../../testing/files';

test('a PIC is told without its name, has blue first and its top row first, and is written as it was', async () => {
  const bytes = assetFixture('two.pic');
  const file = await openSample(bytes, 'File00000001');
  const picture = await file.decode('picture');
  expect(picture).toMatchObject({
    width: 1,
    height: 2,
    rgba: Uint8ClampedArray.of(3, 2, 1, 255, 6, 5, 4, 128),
  });
  expect((await file.format()).importFrom.picture(picture, bytes, file.context).bytes).toEqual(bytes);
});
