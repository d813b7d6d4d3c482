import { fromByteString, hasMagic, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { pathKey } from '../../base/paths';
import { fail } from '../../base/problems';
import { decodeText } from '../../base/text';
import type { Archive, Entry } from '../../contracts/archive';
import type { Opening } from '../../contracts/container';
import { MAGIC, type Index } from './bundle';
import { words as containerWords } from '../shared/words';

function parseIndex(bytes: Uint8Array, contentBytes: number): Index {
  try {
    const index = JSON.parse(decodeText(bytes, 'utf-8')) as Index;
    if (index.reduce((sum, [, size]) => sum + size, 0) === contentBytes) return index;
  } catch {
    // It only begins like a bundle.
  }
  return fail(containerWords.notAnArchive);
}

/** What is the same for every file that belongs to no archive. */
export const LOOSE_ENTRY = { nameSource: 'index', hashA: 0, hashB: 0, locale: 0, role: 'file' } as const;

export async function openLooseFiles({
  container,
  ref,
  source,
  head,
  game,
}: Opening): Promise<Archive | undefined> {
  const indexAt = MAGIC.length + 4;
  if (!hasMagic(head, MAGIC) || head.length < indexAt) return undefined;
  let end = indexAt + new Cursor(head, MAGIC.length).u32();
  const index = parseIndex(await source.read(indexAt, end - indexAt), source.size - end);
  const entries = index.map(([name, size], id): Entry => ({
    id,
    name,
    rawName: toByteString(new TextEncoder().encode(name)),
    ...LOOSE_ENTRY,
    block: id,
    offset: (end += size) - size,
    size,
    storedSize: size,
    codec: 'stored',
  }));
  const byPath = new Map(entries.map((entry) => [pathKey(entry.name!), [entry]]));
  return {
    container,
    ref,
    source,
    game,
    entries,
    codePage: 'utf-8',
    oddities: [],
    faults: [],
    facts: () => [],
    entryFacts: () => [],
    recorded: () => ({}),
    recipe: ({ offset, size }) => ({ kind: 'plain', offset, storedSize: size, size }),
    find: (rawName) => byPath.get(pathKey(decodeText(fromByteString(rawName), 'utf-8'))) ?? [],
  };
}
