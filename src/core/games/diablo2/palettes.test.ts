import { expect, test } from 'vitest';
import { buildMpq } from '../../containers/mpq/fixtures';
import { samples } from '../../filetypes/dc6/fixtures';
import { openMod } from './fixtures';

test.for([
  ['ui/FrontEnd/gameselectscreenEXP', 'Sky'],
  ['ui/CharSelect/charselectbckg', 'Sky'],
  ['ui/FrontEnd/charactercreationscreenEXP', 'fechar'],
  ['ui/FrontEnd/amazon/AMNU1', 'fechar'],
  ['ui/Loading/loadingscreen', 'loading'],
  ['ui/CharSelect/TallButtonBlank', 'ACT1'],
  ['ui/FrontEnd/D2logoFireLeft', 'ACT1'],
  ['items/invcap', 'ACT1'],
])('%s is drawn with the palette %s', async ([sprite, palette]) => {
  const inGlobal = (path, data) => ({ name: `data/global/${path}`.replaceAll('/', '\\'), data });
  const palettes = ['fechar', 'ACT1', 'loading', 'Sky'].map((name) =>
    inGlobal(`palette/${name}/pal.dat`, new Uint8Array(768).fill(200)),
  );
  const mod = await openMod(
    buildMpq({ files: [...palettes, inGlobal(`${sprite}.dc6`, Object.values(samples)[0])] }),
  );
  const [file] = await mod.resolve(`data/global/${sprite}.dc6`);
  expect((await file.decode('sprite')).coloring.source).toBe(`data/global/palette/${palette}/pal.dat`);
});
