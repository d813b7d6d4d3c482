import { expect, test } from 'vitest';
import { loadLanguage, pickLanguage, t } from '.';
import { en } from './en';
import { catalog as simplified } from './zh-Hans';
import { catalog as traditional } from './zh-Hant';

const placeholdersOf = (text) => new Set(text.match(/\{\{\w+\}\}/g));

test.each(Object.entries({ simplified, traditional }))(
  '%s Chinese fills in the same values',
  (_, catalog) => {
    for (const [key, text] of Object.entries(catalog))
      expect(placeholdersOf(text), key).toEqual(placeholdersOf(en[key]));
  },
);

test.each(Object.entries(import.meta.glob('../**/*[wW]ords.ts', { eager: true })))(
  '%s fills in the same values in every language',
  (_, module) => {
    for (const [english, ...others] of Object.values(module.words))
      for (const text of others.slice(0, 2))
        expect(placeholdersOf(text), english).toEqual(placeholdersOf(english));
  },
);

test('no two problems of the core share a code', () => {
  const modules = Object.values(import.meta.glob('../core/**/*[wW]ords.ts', { eager: true }));
  const codes = modules.flatMap(({ words }) => Object.keys(words));
  expect(codes.filter((code, index) => codes.indexOf(code) < index)).toEqual([]);
});

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hans-TW'], 'zh-Hans'],
  [['fr', 'zh-TW', 'en'], 'zh-Hant'],
  [['en-GB', 'zh-CN'], 'en'],
  [['fr'], 'en'],
])('%j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language);
});

test('a name that looks like a template stays text', async () => {
  await loadLanguage('en');
  const [name, path] = ['$t(app.close) $&', '{{name}}'];
  expect(t('link.noSuchFile', { name, path })).toBe(`There is no ${path} in ${name}.`);
});

test('a count of one has its singular in English only', async () => {
  await loadLanguage('en');
  expect([1, 1200].map((count) => t('count.files', { count }))).toEqual(['1 file', '1,200 files']);
  await loadLanguage('zh-Hans');
  expect(t('count.files', { count: 1 })).toBe('1 个文件');
});
