import { hasMagic } from '../../base/bytes';
import { memorySource, sliceSource, type ByteSource, type EntrySource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail } from '../../base/problems';
import { decrypt } from '../shared/storm/cipher';
import { words as containerWords } from '../shared/words';
import { words } from './words';

export const BLOCK_PREFIX = '\x04\0\0\0';

export interface HashedRecipe {
  kind: 'gdf-hashed';
  /** Of the prefix. */
  offset: number;
  storedSize: number;
  size: number;
  /** The two special files are encrypted as one run, though their flags do not say so. */
  key?: number;
}

export async function openHashedContent(
  source: ByteSource,
  { offset, size, key }: HashedRecipe,
): Promise<EntrySource> {
  const content = sliceSource(source, offset + BLOCK_PREFIX.length, size);
  if (size > 0 && !hasMagic(await source.read(offset, BLOCK_PREFIX.length), BLOCK_PREFIX))
    fail(words.badGdfBlock);
  if (key === undefined) return content;
  if (size > LIMITS.unitBytes) fail(containerWords.unitTooLarge, { found: size, limit: LIMITS.unitBytes });
  return memorySource(decrypt(await content.read(0, size), key));
}
