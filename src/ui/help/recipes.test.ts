import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualPages } from '../../build/manual';
import { en } from '../../i18n/en';
import { catalog as simplified } from '../../i18n/zh-Hans';
import { catalog as traditional } from '../../i18n/zh-Hant';
import { loadRecipes, piecesOf } from './recipes';
import { words } from './words';

const recipes = [...(await loadRecipes()).keys()];
const textsOf = ({ steps, placing, notes = [] }) => [...steps, placing, ...notes];
const markedWith = (mark, text) => piecesOf(text).filter((piece, at) => at % 2 && piece[0] === mark);

test('docs/recipes.md has the recipes of the page; `npx vitest run recipes -u` writes them there', async () => {
  const sections = recipes.flatMap(({ title, steps, placing, notes = [] }) => [
    `## ${title[0]}`,
    steps.map(([step], at) => `${at + 1}. ${step}`).join('\n'),
    `**${words.placing[0]}.** ${placing[0]}`,
    ...notes.map(([note]) => note),
  ]);
  const page = readFileSync('docs/recipes.md', 'utf8');
  const ending = page.slice(page.indexOf('## The same from a script'));
  const opening = `A first mod for each game, with a paint program and a spreadsheet. **Help** (F1) shows them in the page.`;
  await expect(
    ['# Recipes', opening, words.caution[0], ...sections, ending].join('\n\n'),
  ).toMatchFileSnapshot('../../../docs/recipes.md');
});

test.for(recipes)('$title.0 names controls as the page does, in each language', (recipe) => {
  const labels = [
    ...Object.keys(en).map((key) => [en[key], simplified[key], traditional[key]]),
    ...Object.values(import.meta.glob('../../{ui,state,core}/**/*[wW]ords.ts', { eager: true })).flatMap(
      (module) => Object.values(module.words),
    ),
  ].map((label) => label.slice(0, 3).map((text) => text?.replace(/(…|,| ?[(（]).*/, '')));
  for (const text of textsOf(recipe)) {
    const named = text.map((each) =>
      markedWith('*', each).flatMap((piece) => piece.slice(2, -2).split(' → ')),
    );
    const meant = labels.filter(([english]) => named[0].includes(english));
    named.forEach((inLanguage, language) => {
      expect(inLanguage, text[0]).toHaveLength(named[0].length);
      for (const label of inLanguage)
        expect(
          meant.map((each) => each[language]),
          text[0],
        ).toContain(label);
    });
  }
});

test('every link of the recipes and of the manual leads to a page and a heading that the build has', () => {
  const pages = manualPages();
  const fromRecipes = recipes
    .flatMap(textsOf)
    .flat()
    .flatMap((text) => markedWith('[', text));
  const links = [
    ...fromRecipes.map((link) => /\((.*)\)/.exec(link)[1].replace('.md', '.html')),
    ...[...pages].flatMap(([name, html]) =>
      Array.from(html.matchAll(/<a href="(?!https:|\.\.\/")(.*?)"/g), ([, to]) =>
        to[0] === '#' ? name + to : to,
      ),
    ),
  ];
  const isThere = ([page, id]) => pages.get(page)?.includes(id ? `id="${decodeURIComponent(id)}"` : '');
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((link) => !isThere(link.split('#')))).toEqual([]);
});
