import { join } from 'node:path';
import { filesIn } from '../archives.js';
import { icons } from '../mod.js';
import { reliquary, secondsInFolder } from '../programs.js';
import { shown } from '../results.js';
import { idle, open, press, seconds, until, withApp } from '../session.js';

const COUNT = 1000;

async function importInPage(page, { archive, folder }) {
  await open(page, archive);
  await idle(page);
  const pngs = filesIn(folder).map((path) => join(folder, path));
  const time = await seconds(async () => {
    await page.getByLabel('Import changes').setInputFiles(pngs);
    await until(page, '.versions');
    await press(page, 'Apply');
    await until(page, '.notice.success');
  });
  await page
    .getByText(/1,?000 replaced/)
    .first()
    .waitFor();
  return time;
}

export default {
  icons: {
    what: 'Importing 1,000 repainted 64 × 64 PNGs over BLP icons: page, `reliquary pack`',
    async measure({ repeat }) {
      const { archive, folder } = await icons(COUNT);
      const { inPage, command } = await repeat(
        async () => ({
          inPage: await withApp((page) => importInPage(page, { archive, folder })),
          command: await secondsInFolder((output) =>
            reliquary('pack', '-i', folder, '--base', archive, '-o', join(output, 'a.mpq')),
          ),
        }),
        1,
      );
      return `${shown(inPage)}, ${shown(command)} s`;
    },
  },
};
