import { constants, deflateSync } from 'node:zlib';
import { decoderFor } from '.';
import { pack } from '../../testing/bytes';
import { lacksProgram } from '../../testing/environment';
import { holed, text } from '../../testing/fuzzTargets';
import { randomBytes } from '../../testing/random';
import { CODECS } from '../containers/mpq/blocks.fixtures';
import { implodeWith } from './pkware/fixtures';

function codecTarget(name, mask, bytes) {
  const run = async (input) => {
    const output = new Uint8Array(text.length + 2);
    const written = (await decoderFor(mask))(input, output.subarray(1, -1));
    const inside = written >= 0 && written <= text.length && output[0] === 0 && output.at(-1) === 0;
    if (!inside) throw new Error(`The decoder left its output, and claims ${written} bytes`);
  };
  return { name, bytes, run };
}

/** As StormLib packs them. Kind 0 rebuilds its tree with every byte. */
const HUFFMAN_STREAMS = [
  ['Huffman 0', 0x01, '00ffffffffffff0870011af004aa801ba0031fc80ad20125643e99591a'],
  ['Huffman 3', 0x01, '03ffffffffffffffffffffffff76ce64a9c48f6730e94a2da5545139'],
  ['Huffman over ADPCM', 0x81, '071972ceb9ef854a97745dd795eebaae2be9fbbe471e33e5beeffbbecf29e5dc970a'],
];

export const fuzzTargets = () => [
  ...[['zlib'], ['pkware'], ['bzip2', 'bzip2'], ['lzma', 'xz']]
    .filter(([, program]) => !program || !lacksProgram(program))
    .map(([name]) => codecTarget(name, CODECS[name].mask, CODECS[name].pack(text))),
  ...['sparse', 'sparse+zlib'].map((name) => codecTarget(name, CODECS[name].mask, CODECS[name].pack(holed))),
  codecTarget('zlib, fixed codes', 0x02, deflateSync(text, { strategy: constants.Z_FIXED })),
  codecTarget('zlib, stored', 0x02, deflateSync(text.subarray(0, 50), { level: 0 })),
  codecTarget('PKWARE, coded literals', 0x08, implodeWith(text, { codedLiterals: true, windowBits: 6 })),
  ...HUFFMAN_STREAMS.map(([name, mask, hex]) => codecTarget(name, mask, Buffer.from(hex, 'hex'))),
  codecTarget('ADPCM mono', 0x40, pack(0, 4, randomBytes(400))),
  codecTarget('ADPCM stereo', 0x80, pack(0, 4, randomBytes(400))),
];
