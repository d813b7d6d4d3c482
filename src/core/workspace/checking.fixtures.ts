import { pack, u32 } from '../../testing/bytes';
import { samples as pictures } from '../filetypes/blp/fixtures';
import { samples as sounds } from '../filetypes/wav/fixtures';
import { buildMpq } from '../containers/mpq/fixtures';
import { flagMdl, mdxOf } from '../filetypes/mdx/fixtures';
import { change, objectData } from '../filetypes/w3objects/fixtures';
import { warcraftMap } from '../games/warcraft3/fixtures';

export const HORN = 'war3mapImported/Horn.wav';
export const SCRIPT = [
  'function config takes nothing returns nothing',
  'endfunction',
  'function main takes nothing returns nothing',
  '  local string horn = "war3mapImported\\\\Horn.wav"',
  'endfunction',
].join('\r\n');

/** Four by four points of flat ground. */
const TERRAIN = pack('W3E!', u32(11), 'L', u32(0, 1), 'Ldrt', u32(0, 4, 4, 0, 0), new Uint8Array(16 * 7));

export const modelWith = (texture) => mdxOf(flagMdl(texture).replace(/Path "[^"]*", /, ''));
export const unitsWith = (...changes) => objectData(2, ['hfooh000', change('umdl', 'Flag.mdl'), ...changes]);

/** A map that draws no warning. Its script plays a sound, and its unit has a model with a texture. */
export const workingMap = (files = {}, fixture = {}) =>
  warcraftMap(
    {
      'war3map.j': SCRIPT,
      'war3map.w3e': TERRAIN,
      'war3map.w3u': unitsWith(),
      [HORN.replace('/', '\\')]: sounds['8bit.wav'],
      'Flag.mdx': modelWith('Cloth.blp'),
      'Cloth.blp': pictures['jpeg.blp'],
      ...files,
    },
    fixture,
  );

export const archiveOf = (files) =>
  buildMpq({ files: Object.entries(files).map(([name, data]) => ({ name, data })) });
