import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CORPUS } from '../archives.js';

const LIBRARY = new URL('../../../.cli/library.js', import.meta.url).href;

/** Runs in a process of its own, so that the compiler and its layouts have yet to load. */
async function compileAll(library, path) {
  const { openArchive } = await import(library);
  const archive = await openArchive(path);
  const texts = new Map();
  for (const { path: name } of archive.entries)
    if (/excel.*\.txt$/i.test(name))
      texts.set(name, Buffer.from(await archive.read(name)).toString('latin1'));
  function addRow(name) {
    texts.set(name, `${texts.get(name)}${texts.get(name).split('\r\n')[1]}\r\n`);
    return archive.write(name, Buffer.from(texts.get(name), 'latin1'));
  }
  async function compileSeconds() {
    const start = performance.now();
    await archive.read('data/global/excel/armor.bin');
    return (performance.now() - start) / 1000;
  }
  for (const name of texts.keys()) await addRow(name);
  const all = await compileSeconds();
  const files = archive.entries.filter((entry) => entry.change && entry.path.endsWith('.bin')).length;
  await addRow([...texts.keys()].find((name) => /monstats\.txt$/i.test(name)));
  console.log(JSON.stringify({ all, files, again: await compileSeconds() }));
}

export default {
  'diablo2-tables': {
    what: 'Library, compiling all of Diablo II’s stock tables with a new row in each, and again after one more',
    async measure({ repeat }) {
      if (!CORPUS) return undefined;
      const values = JSON.stringify([LIBRARY, join(CORPUS, 'mpq/d2-patch-stock-no-listfile.mpq')]);
      const { all, files, again } = await repeat(() =>
        JSON.parse(execFileSync(process.execPath, ['-e', `(${compileAll})(...${values})`])),
      );
      return `${all.toFixed(2)}, ${again.toFixed(2)} s; ${files} files`;
    },
  },
};
