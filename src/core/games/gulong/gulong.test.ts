import { expect, test } from 'vitest';
import { openBytes } from '../../../testing/archives';
import { corpusArchive } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { forgetListfile, recover } from '../../../testing/nameRecovery';
import { buildHashedGdf } from '../../containers/gdf-hashed/fixtures';

test.skipIf(lacksShared)('the real quiz archive gets all its names back without its listfile', async () => {
  const archive = await openBytes(corpusArchive('gulong', 'AntiHack_old.gdf').bytes);
  const before = archive.entries.map(({ name }) => name.toLowerCase().replace(/^\.\\/, ''));
  expect(forgetListfile(archive)).toHaveLength(100);
  await recover(archive);
  expect(archive.entries.map(({ name }) => name?.toLowerCase())).toEqual(before);
});

test('names come from patterns, tables and records, with none known to start from', async () => {
  const wide = (text) => Buffer.concat([Buffer.from(text, 'utf16le')], 64);
  const files = Object.entries({
    'CSV\\pet.csv': '\ufeffid,pet_model,pet_faceL\r\n1,odd_pet.ent,odd_face.tga\r\n',
    'odd_pet.ent': '\0',
    'odd_petc.tga': '\0',
    'NPCFACE\\odd_face.pic': '\0',
    'DAT\\client_NPC00800015_npc.dat': Buffer.concat([
      Buffer.of(9, 0, 1, 2),
      wide('keeper.ent'),
      wide('talk.lua'),
    ]),
    'Image\\keeper.ent': '\0',
    'Dialogue\\talk.lua': '\0',
    'mapD0042.map': '\0',
    'mapD0042_mini.tga': '\0',
    'itemSell0628t.ent': '\0',
  }).map(([name, data]) => ({ name: `Data\\${name}`, data }));
  const archive = await openBytes(buildHashedGdf({ files, listfile: false }));
  await recover(archive);
  expect(archive.entries.map(({ name }) => name).sort()).toEqual(files.map(({ name }) => name).sort());
});
