import { httpSource } from '../base/httpSource';
import { inflateSource } from '../base/inflateSource';
import { native } from '../base/native';
import { ReliquaryError } from '../base/problems';
import { blobSource, sliceSource, type ByteSource, type EntrySource } from '../base/source';
import type { Recipe, SourceRef } from '../contracts/sourceRef';
import { openPatched } from './mpq/patch/openPatched';
import { containerById } from './registry';

export async function openRecipe(parent: ByteSource, recipe: Recipe): Promise<EntrySource> {
  switch (recipe.kind) {
    case 'plain':
      return sliceSource(parent, recipe.offset, recipe.size);
    case 'deflated':
      return inflateSource(
        sliceSource(parent, recipe.offset, recipe.storedSize),
        recipe.stream!,
        recipe.size,
      );
    default:
      return containerById(recipe.kind).openRecipe!(parent, recipe);
  }
}

export async function openSource(ref: SourceRef): Promise<EntrySource> {
  switch (ref.kind) {
    case 'blob':
      // The workspace may swap the blob for a copy while the source is in use.
      return { size: ref.blob.size, read: (offset, length) => blobSource(ref.blob).read(offset, length) };
    case 'url':
      return httpSource(ref);
    case 'disk':
      return native.readDisk!(ref);
    case 'local':
      return ref.source;
    case 'unreadable':
      throw new ReliquaryError(ref.problem);
    case 'entry':
      return openRecipe(await openSource(ref.parent), ref.recipe);
    case 'patched':
      return openPatched(ref, openSource);
  }
}
