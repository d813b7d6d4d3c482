import { parseMDX, type model as war3 } from 'war3-model';
import { concatBytes, fromByteString, hasMagic, toByteString, viewOf } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import { checkCount } from '../shared/models/limits';
import { words as shared } from '../shared/models/words';
import { words as filetypeWords } from '../words';
import {
  checkPartSize,
  checkVersion,
  MAX_GEOSET_BYTES,
  WIDE_SKIN_VERSION,
  type ListName,
  type MdxParts,
} from './parts';
import { words } from './words';

const LIST_TAGS: Record<ListName, string> = {
  Sequences: 'SEQS',
  GlobalSequences: 'GLBS',
  Textures: 'TEXS',
  Materials: 'MTLS',
  TextureAnims: 'TXAN',
  GeosetAnims: 'GEOA',
  PivotPoints: 'PIVT',
};
const EFFECTS: Record<string, Wording> = {
  PREM: shared.particles,
  PRE2: shared.particles,
  CORN: shared.particles,
  RIBB: shared.ribbons,
  LITE: shared.lights,
};
/** Their records are a size, a node, then fields of their own. Any of them may be a bone's parent. */
const NODE_HOLDERS = ['ATCH', ...Object.keys(EFFECTS)];
const READ_TAGS = ['VERS', 'GEOS', 'BONE', 'HELP', ...NODE_HOLDERS, ...Object.values(LIST_TAGS)];
const KNOWN_TAGS = [...READ_TAGS, 'MODL', 'EVTS', 'CLID', 'CAMS', 'BPOS', 'FAFX'];
/** How far behind the node a record's path lies. */
const PATH_OFFSETS = { ATCH: 0, PREM: 16, CORN: 32 };
const PATH_BYTES = 260;
const NODE_ID_OFFSET = 84;

function readChunks(bytes: Uint8Array): Map<string, Uint8Array> {
  if (!hasMagic(bytes, 'MDLX')) fail(filetypeWords.notThisFormat, { format: 'MDX' });
  const chunks = new Map<string, Uint8Array>();
  const cursor = new Cursor(bytes, 4);
  while (cursor.remaining > 0) {
    const next = toByteString(bytes.subarray(cursor.position, cursor.position + 4));
    const fits =
      cursor.remaining >= 8 && viewOf(bytes).getUint32(cursor.position + 4, true) <= cursor.remaining - 8;
    // Tools sign their models with text at the end, which is no chunk.
    if (!fits && !KNOWN_TAGS.some((tag) => tag.startsWith(next))) break;
    const data = cursor.bytes(cursor.skip(4).u32());
    if (READ_TAGS.includes(next)) chunks.set(next, data);
  }
  return chunks;
}

/** A record whose first field is its size. */
function sized(cursor: Cursor, part: string): Uint8Array {
  const size = cursor.u32();
  if (size < 8 || size - 4 > cursor.remaining) fail(words.damagedPart, { part });
  return cursor.seek(cursor.position - 4).bytes(size);
}

/** Walks a geoset as the parser will, since the parser allocates by a count before it reads. */
function nextGeoset(cursor: Cursor, version: number): Uint8Array {
  const start = cursor.position;
  const damaged = (): never => fail(words.damagedPart, { part: 'GEOS' });
  const isNext = (tag: string): boolean => hasMagic(cursor.data, tag, cursor.position);
  const countOf = (tag: string): number => (isNext(tag) ? cursor.skip(4).u32() : damaged());
  const array = (tag: string, itemBytes: number): Uint8Array => {
    const size = countOf(tag) * itemBytes;
    return size > cursor.remaining ? damaged() : cursor.bytes(size);
  };
  cursor.skip(4);
  for (const [tag, itemBytes] of Object.entries({ VRTX: 12, NRMS: 12, PTYP: 4, PCNT: 4, PVTX: 2, GNDX: 1 }))
    array(tag, itemBytes);
  const groupSizes = new Cursor(array('MTGC', 4));
  let members = 0;
  while (groupSizes.remaining > 0) members += groupSizes.u32();
  array('MATS', 4);
  if (members > cursor.position - start) damaged();
  cursor.skip(version >= 900 ? 124 : 40);
  cursor.skip(cursor.u32() * 28);
  let wideSkin: { countAt: number; bytes: number } | undefined;
  while (version >= 900 && !isNext('UVAS')) {
    if (isNext('TANG')) array('TANG', 16);
    else if (version < WIDE_SKIN_VERSION) array('SKIN', 1);
    else wideSkin = { countAt: cursor.position + 4 - start, bytes: array('SKIN', 2).length };
  }
  for (let sets = countOf('UVAS'); sets > 0; sets--) array('UVBS', 8);
  checkPartSize('GEOS', cursor.position - start, MAX_GEOSET_BYTES);
  const geoset = new Uint8Array(cursor.data.subarray(start, cursor.position));
  // The parser takes that count for one of bytes.
  if (wideSkin) viewOf(geoset).setUint32(wideSkin.countAt, wideSkin.bytes, true);
  return geoset;
}

export function binaryParts(bytes: Uint8Array): MdxParts {
  const chunks = readChunks(bytes);
  const version = new Cursor(chunks.get('VERS') ?? fail(words.damagedPart, { part: 'VERS' })).u32();
  checkVersion('MDX', version);
  const chunk = (tag: string): Uint8Array => chunks.get(tag) ?? new Uint8Array();

  /** As a file of one chunk, so that a wrong size cannot lead the parser into the next. */
  function parse(tag: string, data: Uint8Array, part = tag): war3.Model {
    const head = fromByteString(`MDLXVERS\x04\0\0\0....${tag}....`);
    viewOf(head).setUint32(12, version, true);
    viewOf(head).setUint32(20, data.length, true);
    try {
      return parseMDX(concatBytes([head, data]).buffer);
    } catch {
      return fail(words.damagedPart, { part });
    }
  }

  function* records(tag: string): Iterable<{ node: Uint8Array; fields: Cursor }> {
    const cursor = new Cursor(chunk(tag));
    for (let count = 1; cursor.remaining > 0; count++) {
      checkCount('bones', count);
      const fields = NODE_HOLDERS.includes(tag) ? new Cursor(sized(cursor, tag), 4) : cursor;
      yield { node: sized(fields, tag), fields };
      if (tag === 'BONE') cursor.skip(8);
    }
  }

  const modelPaths = (): string[] =>
    Object.entries(PATH_OFFSETS).flatMap(([tag, offset]) =>
      Array.from(records(tag), ({ fields }) => toByteString(fields.skip(offset).bytes(PATH_BYTES))),
    );

  return {
    format: `MDX ${version}`,
    effects: Object.keys(EFFECTS).flatMap((tag) => (chunk(tag).length > 0 ? [EFFECTS[tag]] : [])),
    reversesColourKeys: true,
    modelPaths,
    list(name) {
      const tag = LIST_TAGS[name];
      checkPartSize(tag, chunk(tag).length);
      return parse(tag, chunk(tag))[name];
    },
    *geosets() {
      const cursor = new Cursor(chunk('GEOS'));
      while (cursor.remaining > 0) {
        const [geoset] = parse('GEOS', nextGeoset(cursor, version)).Geosets;
        const skin = version >= WIDE_SKIN_VERSION && geoset.SkinWeights;
        yield skin ? { ...geoset, SkinWeights: new Uint16Array(skin.slice().buffer) } : geoset;
      }
    },
    *nodes() {
      for (const tag of ['BONE', 'HELP', ...NODE_HOLDERS]) {
        for (const { node } of records(tag)) {
          checkPartSize(tag, node.length);
          checkCount('bones', new Cursor(node, NODE_ID_OFFSET).i32() + 1);
          yield { node: parse('HELP', node, tag).Helpers[0], isBone: tag === 'BONE' };
        }
      }
    },
  };
}
