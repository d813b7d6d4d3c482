import type { HashedRecipe } from '../containers/gdf-hashed/content';
import type { MarkedRecipe } from '../containers/gdf-indexed/content';
import type { MpqRecipe } from '../containers/mpq/content';
import type { RemoteFile } from '../base/httpSource';
import type { StreamKind } from '../base/inflateSource';
import type { ByteSource } from '../base/source';

interface PlainRecipe {
  kind: 'plain';
  offset: number;
  storedSize: number;
  size: number;
}

interface DeflatedRecipe extends Omit<PlainRecipe, 'kind'> {
  kind: 'deflated';
  stream: StreamKind;
}

/** All that a worker needs to decode one entry, without the archive's tables. */
export type Recipe = PlainRecipe | DeflatedRecipe | MpqRecipe | HashedRecipe | MarkedRecipe;

/** Says where bytes come from. Every kind but `local` can be sent to another thread. */
export type SourceRef =
  | { kind: 'blob'; blob: Blob }
  | ({ kind: 'url' } & RemoteFile)
  | { kind: 'local'; source: ByteSource }
  | { kind: 'entry'; parent: SourceRef; recipe: Recipe }
  /** A COPY patch holds the whole file, so it needs no base. */
  | { kind: 'patched'; base?: SourceRef; patch: SourceRef };

export function nestingOf(ref: SourceRef): number {
  if (ref.kind === 'patched') return nestingOf(ref.patch);
  return ref.kind === 'entry' ? nestingOf(ref.parent) + 1 : 0;
}

export function isRemote(ref: SourceRef): boolean {
  return ref.kind === 'entry' ? isRemote(ref.parent) : ref.kind === 'url';
}
