import { constants, deflateSync } from 'node:zlib';
import { extensionOf } from '../core/base/paths';
import { ReliquaryError } from '../core/base/problems';
import { decoderFor } from '../core/codecs';
import { applyPatch, parsePatchHeader, PATCH_HEADER_BYTES } from '../core/containers/mpq/patch/patchFile';
import { openSource } from '../core/containers/openSource';
import { contentOf } from '../core/contracts/archive';
import { itemsOf } from '../core/contracts/item';
import { detectExtension, SNIFF_BYTES } from '../core/filetypes/detect';
import { exportPaths } from '../core/operations/extract/exportPaths';
import { openBytes } from './archives';
import { pack, u32 } from './bytes';
import { decodeAsset } from './decodeAsset';
import { lacksProgram } from './environment';
import { assetFixtures } from './files';
import { buildHashedGdf, buildIndexedGdf } from './gdfFixture';
import { buildMpq, mapPrefix, userDataPrefix } from './mpqFixture';
import { CODECS } from './mpqFixtureBlocks';
import { mutate, pick } from './mutations';
import { implodeWith } from './pkwareFixture';
import { randomBytes, wordyBytes } from './random';

/**
 * A target is valid `bytes` and a way to `run` them. Where changing stored bytes would only
 * garble a cipher or miss the fields, `rebuild` makes a mutant from the inside.
 */

const text = wordyBytes(700);
const holed = pack(randomBytes(40), new Uint8Array(400), wordyBytes(160));
const PEEK_BYTES = 2 ** 16;

/** Lets one of our own errors pass, and throws any other. */
export function tolerate(error) {
  if (!(error instanceof ReliquaryError) || error.problem.code === 'unexpected') throw error;
}

async function readBothEnds(archive, entry) {
  const content = await openSource(contentOf(archive, entry));
  for (const offset of new Set([0, Math.max(0, content.size - PEEK_BYTES)])) {
    const { length } = await content.read(offset, PEEK_BYTES);
    if (length !== Math.min(PEEK_BYTES, content.size)) throw new Error(`A read gave ${length} bytes`);
  }
}

async function runArchive(bytes) {
  const archive = await openBytes(bytes);
  const problems = [...archive.oddities, ...archive.faults, ...archive.entries.map((entry) => entry.problem)];
  for (const problem of problems) if (problem) tolerate(new ReliquaryError(problem));
  archive.facts();
  exportPaths(itemsOf(archive));
  for (const entry of archive.entries) {
    archive.entryFacts(entry);
    archive.recorded(entry);
    await readBothEnds(archive, entry).catch(tolerate);
  }
}

/** Hooks that each mutate their part of an archive, now and then, before it is encrypted. */
function mutatingHooks(random) {
  const edit = (bytes) => random() < 0.4 && mutate(bytes, random);
  const editNumbers = (numbers) => {
    const fields = Uint32Array.from(numbers);
    if (random() < 0.2) mutate(new Uint8Array(fields.buffer), random);
    return Object.assign(numbers, fields);
  };
  return {
    editHeader: edit,
    editTable: (_, bytes) => edit(bytes),
    editOffsets: editNumbers,
    editSectors: (sectors) =>
      random() < 0.1 && sectors.length > 0 && (sectors[0] = mutate(Buffer.from(sectors[0]), random)),
    editRecords(records) {
      const record = pick(random, records);
      const field = pick(random, ['offset', 'length', 'reserved']);
      record[field] = new Uint32Array(mutate(u32(record[field]), random).buffer)[0];
    },
  };
}

function archiveTarget(name, build, fixture) {
  const rebuild = (random) => {
    const hooks = mutatingHooks(random);
    return build({ ...fixture, ...hooks, files: fixture.files.map((file) => ({ ...file, ...hooks })) });
  };
  return { name, bytes: build(fixture), rebuild, run: runArchive };
}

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
const gdfFiles = [
  { name: '資料\\功.txt', data: holed, stream: 'zlib' },
  { name: 'raw', data: text.subarray(0, 300), stream: 'deflate' },
  { name: 'a/gzip', data: 'a short one', stream: 'gzip' },
  { name: 'false flag', data: 'plain bytes', reserved: 1 },
  { name: 'empty' },
];

const archives = () => [
  mpq('MPQ 1', { tablesFirst: true }),
  mpq('Warcraft III map', { prefix: mapPrefix() }),
  mpq('StarCraft map', { files: [{ ...mpqFiles[0], name: 'staredit\\scenario.chk' }, mpqFiles[3]] }),
  mpq('MPQ 2', { version: 2, compressTables: true, prefix: userDataPrefix() }),
  mpq('MPQ 3', { version: 3, tables: 'extended', compressTables: true }),
  mpq('MPQ 4', { version: 4, tables: 'both' }),
  mpq('MPQ 4 with HET and BET alone', { version: 4, tables: 'extended' }),
  archiveTarget('hashed GDF', buildHashedGdf, {
    files: gdfFiles,
    codePage: 'big5',
    patchSteps: [':1', 'A raw'],
  }),
  archiveTarget('indexed GDF', buildIndexedGdf, { files: gdfFiles, alignment: 16 }),
  archiveTarget('indexed GDF, index first', buildIndexedGdf, {
    files: gdfFiles,
    alignment: 1,
    indexFirst: true,
    lengthMeans: 'stored',
  }),
];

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

const codecs = () => [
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

async function runAsset(bytes, name) {
  const extension = extensionOf(name);
  for (const named of ['', extension]) detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length, named);

  await decodeAsset(bytes, name);
}

const assets = () =>
  assetFixtures.map(({ name, bytes }) => ({
    name,
    bytes,
    run: (input) => runAsset(input, name),
  }));

function patchTarget(name, kind, payload, unpackedSize = payload.length) {
  const header = pack('PTCH', u32(68 + unpackedSize, text.length, 9), 'MD5_', u32(40), new Uint8Array(32));
  const run = async (bytes) => applyPatch(parsePatchHeader(bytes), bytes.subarray(PATCH_HEADER_BYTES), text);
  return { name, bytes: pack(header, 'XFRM', u32(12 + payload.length), kind, payload), run };
}

function patches() {
  const control = u32(3, 2, 40, 4, 0, 0x80000005);
  const bsdiff = pack(
    'BSDIFF40',
    u32(control.length, 0, 7, 0, 9, 0),
    control,
    randomBytes(9),
    new Uint8Array(50),
  );
  const runs = pack(u32(bsdiff.length), 0x80 | (bsdiff.length - 51), bsdiff.subarray(0, -50), 49);
  return [
    patchTarget('COPY', 'COPY', randomBytes(9)),
    patchTarget('BSD0', 'BSD0', bsdiff),
    patchTarget('BSD0 in runs', 'BSD0', runs, bsdiff.length),
  ];
}

/** Each group gets its share of the mutations. */
export const fuzzGroups = [
  { group: 'archives', share: 0.35, targets: archives },
  { group: 'codecs', share: 0.2, targets: codecs },
  { group: 'assets', share: 0.4, targets: assets },
  { group: 'patches', share: 0.05, targets: patches },
];
