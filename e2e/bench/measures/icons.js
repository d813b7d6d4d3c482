import { encode } from 'fast-png';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runnerImport } from 'vite';
import { BUILD, ROOT } from '../../support/servers.js';
import { WORK } from '../archives.js';
import { idle, open, press, seconds, until, withApp } from '../session.js';

const COUNT = 200;
const FORMATS = ['blp1-jpeg', 'blp1-paletted', 'blp2-dxt'];

/** An archive of icons in each kind of BLP, and another PNG for each. */
async function makeIcons() {
  const { createArchive } = await import(pathToFileURL(join(BUILD, '.cli/library.js')));
  const { module } = await runnerImport(join(ROOT, 'src/core/filetypes/shared/pixels/painting.fixtures.ts'));
  const icon = (seed) => encode({ width: 64, height: 64, data: module.painting(64, 64, { seed }).rgba });
  const [folder, archive] = [join(WORK, 'icons'), await createArchive('warcraft3')];
  mkdirSync(folder, { recursive: true });
  const pngs = Array.from({ length: COUNT }, (_, index) => join(folder, `BTN${index}.png`));
  for (const [index, path] of pngs.entries()) {
    await archive.writePicture(`Icons/BTN${index}.blp`, icon(index), {
      format: FORMATS[index % FORMATS.length],
    });
    writeFileSync(path, icon(COUNT + index));
  }
  const path = join(WORK, 'icons.mpq');
  await archive.saveTo(path);
  return { path, pngs };
}

export default {
  icons: {
    what: `Page, importing ${COUNT} repainted 64 × 64 PNGs over BLP icons`,
    target: '10 s',
    async measure({ repeat }) {
      const { path, pngs } = await makeIcons();
      const { time } = await repeat(
        () =>
          withApp(async (page) => {
            await open(page, path);
            await idle(page);
            const time = await seconds(async () => {
              await page.getByLabel('Import changes').setInputFiles(pngs);
              await until(page, '.versions');
              await press(page, 'Apply');
              await until(page, '.notice.success');
            });
            await page.getByText(`${COUNT} replaced`).first().waitFor();
            return { time };
          }),
        1,
      );
      return { result: `${time.toFixed(1)} s`, met: time <= 10 };
    },
  },
};
