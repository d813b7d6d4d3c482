import { hasMagic, toByteString } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { withoutExtension } from '../../base/paths';
import { fail } from '../../base/problems';
import type { FileContext, Reference } from '../../contracts/fileType';
import { checkCount } from '../shared/models/limits';
import { referenceTo } from '../shared/references';
import { words as filetypeWords } from '../words';

export const VERSION = 17;
const GROUP_HEADER_BYTES = 68;
const MAX_PATH_BYTES = 1024;

/** By tag. A group's own chunks lie inside its MOGP, and are listed beside it. */
export type Chunks = Map<string, Uint8Array>;

export function readChunks(bytes: Uint8Array): Chunks {
  if (!hasMagic(bytes, 'REVM')) fail(filetypeWords.notThisFormat, { format: 'WMO' });
  const version = new Cursor(bytes, 8).u32();
  if (version !== VERSION) fail(filetypeWords.unsupportedVariant, { format: 'WMO', variant: `v${version}` });
  const chunks: Chunks = new Map();
  const cursor = new Cursor(bytes);
  while (cursor.remaining > 0) {
    const [tag, size] = [toByteString(cursor.bytes(4).toReversed()), cursor.u32()];
    const data = cursor.bytes(tag === 'MOGP' ? GROUP_HEADER_BYTES : size);
    // A second set of texture coordinates has the tag of the first.
    if (/^M[A-Z]{3}$/.test(tag) && !chunks.has(tag)) chunks.set(tag, data);
  }
  if (!chunks.has('MOHD') && !chunks.has('MOGP')) fail(filetypeWords.damagedAssetHeader, { format: 'WMO' });
  return chunks;
}

export const chunkOf = (chunks: Chunks, tag: string): Uint8Array => chunks.get(tag) ?? new Uint8Array();

export function recordsOf(chunks: Chunks, tag: string, size: number): Cursor[] {
  const data = chunkOf(chunks, tag);
  const count = Math.floor(data.length / size);
  checkCount('layers', count);
  return Array.from(
    { length: count },
    (_, index) => new Cursor(data.subarray(index * size, (index + 1) * size)),
  );
}

export function pathAt(names: Uint8Array, offset: number, context: FileContext): Reference {
  return referenceTo(toByteString(names.subarray(offset, offset + MAX_PATH_BYTES)), context);
}

export function pathsIn(names: Uint8Array, context: FileContext): Reference[] {
  const paths: Reference[] = [];
  for (let at = 0; at < names.length; at++)
    if (names[at] && !names[at - 1]) checkCount('files', paths.push(pathAt(names, at, context)));
  return paths;
}

export function groupPaths(root: Chunks, { path }: FileContext): string[] {
  const count = new Cursor(chunkOf(root, 'MOHD'), 4).u32();
  checkCount('files', count);
  return Array.from(
    { length: count },
    (_, group) => `${withoutExtension(path)}_${String(group).padStart(3, '0')}.wmo`,
  );
}

export const rootPath = ({ path }: FileContext): string =>
  `${withoutExtension(path).replace(/_\d{3}$/, '')}.wmo`;
