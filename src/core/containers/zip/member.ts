import { hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { inflateSource } from '../../base/inflateSource';
import { fail } from '../../base/problems';
import { sliceSource, type ByteSource, type EntrySource } from '../../base/source';
import type { Recipe, SourceRef } from '../../contracts/sourceRef';
import { words } from './words';

export const ZIP = 'zip';
const LOCAL_HEADER_BYTES = 30;
const NAME_LENGTH_AT = 26;

/** Its offset is that of the member's own header, so that listing a zip reads only the directory. */
export interface MemberRecipe extends Recipe {
  crc32: number;
}

export interface MemberRef {
  kind: 'entry';
  parent: SourceRef;
  recipe: MemberRecipe;
}

export const isMember = (ref: SourceRef): ref is MemberRef => ref.kind === 'entry' && ref.recipe.kind === ZIP;

export async function dataOffsetOf(zip: ByteSource, { offset }: Recipe): Promise<number> {
  const header = await zip.read(offset, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || !hasMagic(header, 'PK\x03\x04')) fail(words.zipDamaged);
  const lengths = new Cursor(header, NAME_LENGTH_AT);
  return offset + LOCAL_HEADER_BYTES + lengths.u16() + lengths.u16();
}

export async function openMember(zip: ByteSource, recipe: Recipe): Promise<EntrySource> {
  const { stream, storedSize, size } = recipe;
  const offset = await dataOffsetOf(zip, recipe);
  return stream
    ? inflateSource(sliceSource(zip, offset, storedSize), stream, size)
    : sliceSource(zip, offset, size);
}
