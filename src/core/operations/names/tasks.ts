import type { ReportingJob } from '../../base/job';
import { openSource } from '../../containers/openSource';
import { applyName } from '../../containers/shared/naming';
import type { NameSource, RawName } from '../../contracts/archive';
import type { SourceRef } from '../../contracts/sourceRef';
import { openArchive } from '../open/openArchive';
import { applyUserListfile } from './listfile';
import { tryPattern } from './patterns';
import type { FoundName } from './prober';
import { recoverNames } from './recover';
import type { Sighting } from './sources/scan';

/** A search runs on its own copy of an archive's tables, so that the tree stays responsive. */
export interface ArchiveCopy {
  ref: SourceRef;
  /** Names that the archive does not give itself, but that are known by now. */
  known: FoundName[];
}

export type NameSearch =
  { lists: { source: NameSource; names: RawName[] }[] } | { listfile: SourceRef } | { pattern: string };

export interface NamesEvent {
  archiveIndex: number;
  names: FoundName[];
}

/** Passes finds on as they come. A listfile gives the count of its `lines`, and a pattern the `names` that fit. */
export async function searchNames(
  { copies, search }: { copies: ArchiveCopy[]; search: NameSearch },
  job: ReportingJob<NamesEvent>,
): Promise<{ lines?: number; names?: string[]; sightings?: Sighting[] }> {
  const archives = await Promise.all(copies.map(({ ref }) => openArchive(ref)));
  copies.forEach(({ known }, index) =>
    known.forEach(({ rawName, source }) => applyName(archives[index], rawName, source)),
  );
  const deliveries: Promise<unknown>[] = [];
  const found = (archiveIndex: number, names: FoundName[]): void =>
    void deliveries.push(job.emit({ archiveIndex, names }).catch(() => undefined));
  const foundInFirst = (names: FoundName[]): void => found(0, names);
  try {
    if ('listfile' in search)
      return await applyUserListfile(archives, await openSource(search.listfile), job, found);
    if ('pattern' in search)
      return { names: await tryPattern(archives[0], search.pattern, job, foundInFirst) };
    return { sightings: await recoverNames(archives[0], search, job, foundInFirst) };
  } finally {
    await Promise.all(deliveries);
  }
}
