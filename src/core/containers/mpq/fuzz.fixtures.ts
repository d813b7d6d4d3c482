import { pack } from '../../../testing/bytes';
import { archiveTarget, holed, text } from '../../../testing/fuzzTargets';
import { buildMpq, mapPrefix, userDataPrefix } from './fixtures';

const mpqFiles = [
  { name: 'a.txt', data: text, codec: 'zlib', adjustedKey: true, checksums: true },
  { name: 'a.txt', data: text.subarray(0, 90), codec: 'implode', locale: 0x407 },
  { name: 'unit', data: holed, codec: 'sparse+zlib', oneUnit: true },
  { name: 'locked', data: holed, codec: 'sparse', encrypted: true, listed: false },
  { name: 'model', data: 'MDLXVERS and more', encrypted: true, listed: false },
  { name: 'patch', data: holed, codec: 'zlib', patchedSize: 9 },
  { name: 'gone', deletion: true },
];
const mpq = (name, options) =>
  archiveTarget(name, buildMpq, { files: mpqFiles, shift: 0, attributes: true, ...options });

export const fuzzTargets = () => [
  mpq('MPQ 1', { tablesFirst: true }),
  mpq('Warcraft III map', { prefix: mapPrefix() }),
  mpq('StarCraft map', { files: [{ ...mpqFiles[0], name: 'staredit\\scenario.chk' }, mpqFiles[3]] }),
  mpq('signed MPQ', {
    files: [{ name: '(signature)', data: text.subarray(0, 72) }],
    suffix: pack('NGIS', text.subarray(0, 256)),
  }),
  mpq('MPQ 2', { version: 2, compressTables: true, prefix: userDataPrefix() }),
  mpq('MPQ 3', { version: 3, tables: 'extended', compressTables: true }),
  mpq('MPQ 4', { version: 4, tables: 'both' }),
  mpq('MPQ 4 with HET and BET alone', { version: 4, tables: 'extended' }),
];
