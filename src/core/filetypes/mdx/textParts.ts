import { parseMDL, type model as war3 } from 'war3-model';
import { toByteString } from '../../base/bytes';
import { fail } from '../../base/problems';
import type { Wording } from '../../base/wording';
import { checkCount } from '../shared/models/limits';
import { words as shared } from '../shared/models/words';
import { checkPartSize, checkVersion, MAX_GEOSET_BYTES, type MdxParts } from './parts';
import { words } from './words';
import { words as filetypeWords } from '../words';

interface Block {
  keyword: string;
  start: number;
  text: string;
}

const EFFECTS: Record<string, Wording> = {
  ParticleEmitter: shared.particles,
  ParticleEmitter2: shared.particles,
  ParticleEmitterPopcorn: shared.particles,
  RibbonEmitter: shared.ribbons,
  Light: shared.lights,
};
const NODE_LISTS = { Bone: 'Bones', Helper: 'Helpers', Attachment: 'Attachments' } as const;
const MAX_BLOCKS = 65_536;

/** What editors write and the parser does not know. Strings are matched only to be kept as they are. */
function tidy(text: string): string {
  return text
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/("[^"]*")|\/\/.*/g, (_, string?: string) => string ?? ' ')
    .replace(/("[^"]*")|-?1\.#\w+|-?\b(?:nan|inf|infinity)\b/gi, (_, string?: string) => string ?? '0')
    .replace(/static TextureID \d+ <= [1-9],| <= 0(?=,)/g, '');
}

function damaged(whole: string, { keyword, start }: Omit<Block, 'text'>): never {
  let line = 1;
  for (let at = 0; at < start; at++) if (whole[at] === '\n') line++;
  return fail(words.damagedBlock, { part: keyword, line });
}

function splitBlocks(whole: string): Block[] {
  const blocks: Block[] = [];
  const keywords = /[a-z]\w{0,63}/gi;
  const marks = /"[^"]*"|[{}]/g;
  for (let found; (found = keywords.exec(whole)); keywords.lastIndex = marks.lastIndex) {
    const block = { keyword: found[0], start: found.index };
    marks.lastIndex = block.start;
    for (let depth = 0, mark; mark !== '}' || depth > 0;) {
      mark = marks.exec(whole)?.[0] ?? damaged(whole, block);
      depth += Number(mark === '{') - Number(mark === '}');
    }
    if (blocks.push({ ...block, text: whole.slice(block.start, marks.lastIndex) }) > MAX_BLOCKS)
      damaged(whole, block);
  }
  return blocks;
}

/** The parser allocates and loops by the counts that it is told, and never leaves a "Groups" that holds anything else. */
function isSafeToParse(text: string): boolean {
  const bare = text.replace(/"[^"]*"/g, '""');
  const counts = bare.matchAll(
    /(?:Vertices|Normals|Tangents|SkinWeights|Faces|GlobalSequences)\s*([-\d][-+.\de]*)\s*([-\d][-+.\de]*)?/gi,
  );
  for (const [, ...numbers] of counts)
    if (numbers.some((number) => parseFloat(number) > bare.length)) return false;
  for (const [, id] of bare.matchAll(/ObjectId\s*([-\d][-+.\deE]*)/g))
    checkCount('bones', parseFloat(id) + 1);
  return !/Groups/.test(bare.replace(/Groups[\s\d]+\{\s*(?:Matrices\s*\{[-\d\s,]*\}\s*(?:,\s*)?)*\}/g, ' '));
}

export function textParts(bytes: Uint8Array): MdxParts {
  const whole = tidy(toByteString(bytes));
  if (!/\bVersion\s*\{/.test(whole)) fail(filetypeWords.notThisFormat, { format: 'MDL' });
  const blocks = splitBlocks(whole);
  const named = (...keywords: string[]): Block[] =>
    blocks.filter(({ keyword }) => keywords.includes(keyword));
  const version = Number(/FormatVersion\s+(\d+)/.exec(named('Version')[0]?.text)?.[1] ?? 800);
  checkVersion('MDL', version);

  function parse(block: Block): war3.Model {
    checkPartSize(
      block.keyword,
      block.text.length,
      block.keyword === 'Geoset' ? MAX_GEOSET_BYTES : undefined,
    );
    if (!isSafeToParse(block.text)) damaged(whole, block);
    try {
      return parseMDL(`Version { FormatVersion ${version}, } ${block.text}`);
    } catch {
      return damaged(whole, block);
    }
  }

  return {
    format: `MDL ${version}`,
    effects: named(...Object.keys(EFFECTS)).map(({ keyword }) => EFFECTS[keyword]),
    reversesColourKeys: false,
    modelPaths: () =>
      named('Attachment', 'ParticleEmitter', 'ParticleEmitterPopcorn').flatMap(
        ({ text }) => /\bPath\s*"([^"]*)"/.exec(text)?.[1] ?? [],
      ),
    list(name) {
      const found = named(name === 'GeosetAnims' ? 'GeosetAnim' : name);
      checkPartSize(
        name,
        found.reduce((size, { text }) => size + text.length, 0),
      );
      return found.flatMap((block): unknown[] => parse(block)[name]) as war3.Model[typeof name];
    },
    *geosets() {
      for (const block of named('Geoset')) yield* parse(block).Geosets;
    },
    *nodes() {
      for (const [keyword, list] of Object.entries(NODE_LISTS))
        for (const block of named(keyword)) yield { node: parse(block)[list][0], isBone: keyword === 'Bone' };
    },
  };
}
