import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { CORPUS, WORK } from '../archives.js';
import { downloaded, idle, open, press, seconds, until, withApp } from '../session.js';

async function listSeconds(page, path) {
  await open(page, path);
  await idle(page);
  await page.getByRole('button', { name: 'Tools' }).click();
  const command = page.getByRole('menuitem', { name: 'Translate' });
  return seconds(() => command.click().then(() => until(page, '[role=gridcell]')));
}

async function exportedRows(page) {
  const download = await downloaded(page, () => press(page, 'Export CSV'));
  return Papa.parse(readFileSync(await download.path(), 'utf8'), { skipEmptyLines: true }).data;
}

async function translateAll(page) {
  const [csv, saved] = [join(WORK, 'texts.csv'), join(WORK, 'translated.w3x')];
  const list = await listSeconds(page, join(CORPUS, 'mpq/w3-prot-dota-652c.w3x'));
  const [header, ...rows] = await exportedRows(page);
  for (const [index, row] of rows.entries()) row[3] = `译文 ${index}`;
  writeFileSync(csv, Papa.unparse([header, ...rows]));
  const apply = await seconds(async () => {
    await page.getByLabel('Import CSV').setInputFiles(csv);
    await until(page, '.change-count');
    await idle(page);
  });
  let download;
  const save = await seconds(
    async () => (download = await downloaded(page, () => press(page, 'Save archive'))),
  );
  await download.saveAs(saved);
  await page.reload();
  await until(page, 'header input');
  const again = await listSeconds(page, saved);
  const found = new Set((await exportedRows(page)).map((row) => row[2]));
  return {
    list,
    apply,
    save,
    again,
    texts: rows.length,
    back: rows.filter((row) => found.has(row[3])).length,
  };
}

export default {
  translate: {
    what: 'Page, all of DotA’s texts: listing, importing a CSV, saving, listing again',
    async measure({ repeat }) {
      if (!CORPUS) return undefined;
      const { texts, back, ...steps } = await repeat(() => withApp(translateAll), 1);
      const times = Object.values(steps);
      return `${times.map((time) => time.toFixed(1)).join(', ')} s; ${back} of ${texts} come back`;
    },
  },
};
