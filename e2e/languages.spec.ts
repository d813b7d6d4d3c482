import { expect, test, upload } from './support/app';

for (const [locale, language, label] of [
  ['zh-CN', 'zh-Hans', '打开资源包'],
  ['zh-TW', 'zh-Hant', '資源包'],
  ['de-DE', 'en', 'Open archives'],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`gets ${language}`, async ({ app }) => {
      await expect(app.page.locator('html')).toHaveAttribute('lang', language);
      await expect(app.page.getByLabel(label)).toBeAttached();
    });
  });
}

test('a switch of language rewords an error from a worker, and is remembered', async ({ app, page }) => {
  await app.open(upload('a.mpq', 'junk'));
  await expect(app.alert).toContainText('not an MPQ or GDF archive');
  await page.getByLabel('Language').selectOption('简体中文');
  await expect(app.alert).toContainText('不是 MPQ 或 GDF');
  await page.reload();
  await expect(page.getByLabel('打开资源包')).toBeAttached();
});
