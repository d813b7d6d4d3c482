// npx vitest bench --run codecs
import { Z_FINISH, ZStream, zlibInflate, zlibInflateInit, zlibInflateReset } from 'pako';
import { bench, describe } from 'vitest';
import { decoderFor, Mask } from '.';
import { encoderFor } from './encoders';

const SECTOR_SIZE = 4096;
const SECTORS = 256;

const sources = import.meta.glob('../**/*.ts', { query: '?raw', import: 'default', eager: true });
const text = new TextEncoder().encode(Object.values(sources).join(''));

/** Records of counters, small numbers and floats, as in a game's tables and models. */
const records = new DataView(new ArrayBuffer(SECTORS * SECTOR_SIZE));
for (let at = 0; at < records.byteLength; at += 16) {
  records.setUint32(at, at >> 4, true);
  records.setUint32(at + 4, (at * at) % 97, true);
  records.setFloat32(at + 8, Math.sin(at), true);
}

const inflate = await decoderFor(Mask.zlib);
const deflate = await encoderFor('zlib');
const output = new Uint8Array(SECTOR_SIZE);

// pako at its fastest: one stream, reset for each sector.
const stream = new ZStream();
zlibInflateInit(stream);
stream.output = output;

function inflateWithPako(input) {
  zlibInflateReset(stream);
  stream.input = input;
  stream.avail_in = input.length;
  stream.avail_out = output.length;
  stream.next_in = stream.next_out = 0;
  zlibInflate(stream, Z_FINISH);
}

for (const [kind, bytes] of Object.entries({ text, records: new Uint8Array(records.buffer) })) {
  const sectors = Array.from({ length: SECTORS }, (_, index) => {
    const start = (index * SECTOR_SIZE) % (bytes.length - SECTOR_SIZE);
    return deflate(bytes.subarray(start, start + SECTOR_SIZE));
  });

  describe(`1 MiB of ${kind} in zlib sectors, so hz is MiB/s`, () => {
    bench('ours', () => sectors.forEach((sector) => inflate(sector, output)));
    bench('pako', () => sectors.forEach(inflateWithPako));
  });
}
