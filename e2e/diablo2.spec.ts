import { buildMpq } from '../src/core/containers/mpq/fixtures';
import { pack, u16, u32 } from '../src/testing/bytes';
import { expect, test, unzip, upload } from './support/app';

const inExcel = (name, data) => ({ name: `data\\global\\excel\\${name}`, data });

test('a Diablo II table is compiled as it is edited, or else offered loose', async ({ app, page }) => {
  const files = [
    inExcel('armor.txt', 'name\tcost\r\nCap\t64\r\n'),
    inExcel('monitempercent.txt', 'HeartPercent\tBodyPartPercent\r\n11\t22\r\n'),
    inExcel('monitempercent.bin', pack(u32(1), 11, 22, u16(0))),
  ];
  const cell = (name) => app.preview.getByRole('gridcell', { name, exact: true });
  async function retype(file, old, text) {
    await app.select(file);
    await cell(old).dblclick();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await app.open(upload('patch_d2.mpq', buildMpq({ files })));
  await retype('monitempercent.txt', '22', '33');
  await app.button('1 change').click();
  await expect(app.dialog).toContainText('monitempercent.bin');
  await app.snap('changes');
  await page.keyboard.press('Escape');
  await app.select('monitempercent.bin');
  await expect(app.preview.getByRole('columnheader', { name: 'treasureclasspercent' })).toBeVisible();
  await expect(cell('33')).toBeVisible();
  await app.snap('compiled');

  await retype('armor.txt', '64', '1');
  await app.button('Save archive').click();
  await expect(app.dialog).toContainText(/No open archive has armor\.bin.*-direct -txt/);
  await app.snap('asked');
  const zip = await app.download(() => app.button('Download the loose files (zip)').click());
  expect([...(await unzip(zip.bytes)).keys()]).toEqual([
    'data/global/excel/armor.txt',
    'data/global/excel/monitempercent.txt',
  ]);

  await app.button('Save archive').click();
  await app.download(() => app.button('Save anyway').click());
  await expect(app.button('Download the loose files (zip)')).toBeVisible();
  await app.snap('saved');
});
