import { expect, test } from 'vitest';
import { refOf } from '../../../testing/archives';
import { pack, u16, u32 } from '../../../testing/bytes';
import { buildMpq } from '../../containers/mpq/fixtures';
import { samples } from '../../filetypes/wav/fixtures';
import { driverOf } from '../../workspace/fixtures';
import { Workspace } from '../../workspace/workspace';
import { inlineRunner } from '../jobs/tasks';

const MP3 = Buffer.from('ID3\x03 and the frames');
const wavOf = (tag, data) =>
  pack(
    'RIFF',
    u32(0),
    'WAVEfmt ',
    u32(16),
    u16(tag, 1),
    u32(8000, 8000),
    u16(1, 0),
    'data',
    u32(data.length),
    data,
  );

test('playable sounds are plain PCM, or have the extension of what they hold', async () => {
  const sounds = {
    ...samples,
    'inside.wav': wavOf(0x55, MP3),
    'misnamed.wav': MP3,
    'song.mp3': MP3,
    'unknown.wav': wavOf(0x31, MP3),
  };
  const workspace = new Workspace({ runner: inlineRunner });
  const files = Object.entries(sounds).map(([name, data]) => ({ name, data }));
  const archive = driverOf(
    workspace,
    (await workspace.open(refOf(buildMpq({ files })), { name: 'a.mpq' })).id,
  );
  const saved = await archive.extract({ playable: true });
  for (const name of Object.keys(samples)) {
    const wav = Buffer.from(saved[name]);
    expect(
      [wav.readUInt32LE(4), wav.readUInt16LE(20), wav.readUInt16LE(34), wav.readUInt32LE(40)],
      name,
    ).toEqual([wav.length - 8, 1, 16, wav.length - 44]);
  }
  for (const name of ['inside.wav.mp3', 'misnamed.wav.mp3', 'song.mp3'])
    expect(Buffer.from(saved[name]), name).toEqual(MP3);
  expect(Buffer.from(saved['unknown.wav'])).toEqual(Buffer.from(sounds['unknown.wav']));
  expect(Buffer.from((await archive.extract({ png: true }))['ima.wav'])).toEqual(
    Buffer.from(samples['ima.wav']),
  );
});
