import { toHex } from '../base/bytes';
import { fail } from '../base/problems';
import { decodeAdpcmMono, decodeAdpcmStereo } from './adpcm';
import type { Decoder } from './decoder';
import { decodeHuffman } from './huffman/decode';
import { loadExplode } from './pkware/explode';
import { decodeSparse } from './sparse';
import { loadInflate } from './zlib/inflate';
import { words } from './words';

export type { Decoder };

/** The byte that opens a compressed sector. Bits combine, except that `lzma` is a value of its own. */
export const Mask = {
  huffman: 0x01,
  zlib: 0x02,
  pkware: 0x08,
  bzip2: 0x10,
  sparse: 0x20,
  adpcmMono: 0x40,
  adpcmStereo: 0x80,
  lzma: 0x12,
} as const;

interface Codec {
  mask: number;
  name: string;
  load(): Decoder | Promise<Decoder>;
}

const LZMA: Codec = {
  mask: Mask.lzma,
  name: 'LZMA',
  load: async () => (await import('./lzma/decode')).decodeLzma,
};

/** In the order in which they are undone. */
const COMBINABLE: Codec[] = [
  { mask: Mask.bzip2, name: 'bzip2', load: async () => (await import('./bzip2/decode')).decodeBzip2 },
  { mask: Mask.pkware, name: 'PKWARE', load: loadExplode },
  { mask: Mask.zlib, name: 'zlib', load: loadInflate },
  { mask: Mask.huffman, name: 'Huffman', load: () => decodeHuffman },
  { mask: Mask.adpcmStereo, name: 'ADPCM stereo', load: () => decodeAdpcmStereo },
  { mask: Mask.adpcmMono, name: 'ADPCM mono', load: () => decodeAdpcmMono },
  { mask: Mask.sparse, name: 'sparse', load: () => decodeSparse },
];

/** Empty for a mask with a bit that no codec has. */
function codecsOf(mask: number): Codec[] {
  if (mask === Mask.lzma) return [LZMA];
  const codecs = COMBINABLE.filter((codec) => mask & codec.mask);
  return codecs.reduce((known, codec) => known | codec.mask, 0) === mask ? codecs : [];
}

/** In the order in which they are undone. Empty for an unknown mask. */
export function codecNames(mask: number): string[] {
  return codecsOf(mask).map((codec) => codec.name);
}

/** However many stages a mask asks for, two buffers take turns between them. */
function chain(stages: Decoder[]): Decoder {
  return (input, output) => {
    // The inner codec may have grown the data: PKWARE spends nine bits on a literal.
    const room = output.length + Math.ceil(output.length / 8) + 64;
    const buffers: Uint8Array[] = [];
    let data = input;
    for (let stage = 0; stage < stages.length - 1; stage++) {
      const between = (buffers[stage % 2] ??= new Uint8Array(room));
      data = between.subarray(0, stages[stage](data, between));
    }
    return stages[stages.length - 1](data, output);
  };
}

async function loadDecoder(mask: number): Promise<Decoder> {
  const codecs = codecsOf(mask);
  if (codecs.length === 0) fail(words.unknownCodec, { mask: `0x${toHex(Uint8Array.of(mask))}` });
  const stages = await Promise.all(codecs.map((codec) => codec.load()));
  return stages.length === 1 ? stages[0] : chain(stages);
}

const decoders = new Map<number, Promise<Decoder>>();

export function decoderFor(mask: number): Promise<Decoder> {
  let decoder = decoders.get(mask);
  if (!decoder) decoders.set(mask, (decoder = loadDecoder(mask)));
  return decoder;
}
