import type { Archive, NameSource, RawName } from '../core/contracts/archive';
import { applyName } from '../core/containers/shared/naming';
import type { SourceRef } from '../core/contracts/sourceRef';
import { openArchive } from '../core/operations/open/openArchive';
import { blobSource } from '../core/base/source';
import type { FoundName } from '../core/operations/names/recover';
import type { CallContext } from './rpc/protocol';

/** Name searches run on their own copy of an archive's tables, so that the tree stays responsive. */
export interface ArchiveCopy {
  ref: SourceRef;
  /** Names that the archive does not give itself, but that are known by now. */
  known: FoundName[];
}

export interface NamesEvent {
  archiveIndex: number;
  names: FoundName[];
}

type Context = CallContext<NamesEvent>;

async function openCopy({ ref, known }: ArchiveCopy): Promise<Archive> {
  const archive = await openArchive(ref);
  for (const { rawName, source } of known) applyName(archive, rawName, source);
  return archive;
}

/** Passes finds on as they come, and returns only once all have arrived. */
async function reporting<Result>(
  context: Context,
  search: (onFound: (archiveIndex: number, names: FoundName[]) => void) => Promise<Result>,
): Promise<Result> {
  const deliveries: Promise<unknown>[] = [];
  const result = await search((archiveIndex, names) => {
    deliveries.push(context.emit({ archiveIndex, names }).catch(() => undefined));
  });
  await Promise.all(deliveries);
  return result;
}

export const nameTasks = {
  async recoverNames(
    input: { archive: ArchiveCopy; lists: { source: NameSource; names: RawName[] }[] },
    context: Context,
  ): Promise<void> {
    const { recoverNames } = await import('../core/operations/names/recover');
    const archive = await openCopy(input.archive);
    await reporting(context, (onFound) =>
      recoverNames(archive, { lists: input.lists }, context, (names) => onFound(0, names)),
    );
  },

  async applyListfile(
    input: { archives: ArchiveCopy[]; list: Blob },
    context: Context,
  ): Promise<{ lines: number }> {
    const { applyUserListfile } = await import('../core/operations/names/listfile');
    const archives = await Promise.all(input.archives.map(openCopy));
    return reporting(context, (onFound) =>
      applyUserListfile(archives, blobSource(input.list), context, onFound),
    );
  },

  async tryPattern(input: { archive: ArchiveCopy; pattern: string }, context: Context): Promise<string[]> {
    const { tryPattern } = await import('../core/operations/names/patterns');
    const archive = await openCopy(input.archive);
    return reporting(context, (onFound) =>
      tryPattern(archive, input.pattern, context, (names) => onFound(0, names)),
    );
  },
};
