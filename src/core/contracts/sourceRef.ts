import type { RemoteFile } from '../base/httpSource';
import type { StreamKind } from '../base/inflateSource';
import type { DiskFile } from '../base/native';
import type { Problem } from '../base/problems';
import type { ByteSource } from '../base/source';

/** All that a worker needs to decode one entry, without the archive's tables. A container can add to it. */
export interface Recipe {
  /** "plain", "deflated", or the id of the container that opens it. */
  kind: string;
  offset: number;
  storedSize: number;
  size: number;
  /** For "deflated". */
  stream?: StreamKind;
  /** The least that a read decodes. */
  sectorSize?: number;
  key?: number;
}

/** Says where bytes come from. Every kind but `local` can be sent to another thread. */
export type SourceRef =
  | { kind: 'blob'; blob: Blob }
  | ({ kind: 'url' } & RemoteFile)
  | ({ kind: 'disk' } & DiskFile)
  | { kind: 'local'; source: ByteSource }
  | { kind: 'entry'; parent: SourceRef; recipe: Recipe }
  /** Stands for content that could not be made. */
  | { kind: 'unreadable'; problem: Problem }
  /** A COPY patch holds the whole file, so it needs no base. */
  | { kind: 'patched'; base?: SourceRef; patch: SourceRef };

export function nestingOf(ref: SourceRef): number {
  if (ref.kind === 'patched') return nestingOf(ref.patch);
  return ref.kind === 'entry' ? nestingOf(ref.parent) + 1 : 0;
}

export const rootOf = (ref: SourceRef): SourceRef => (ref.kind === 'entry' ? rootOf(ref.parent) : ref);
