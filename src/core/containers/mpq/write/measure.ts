import type { Entry } from '../../../contracts/archive';
import type { Range } from '../../../contracts/pieces';
import type { ByteSource } from '../../../base/source';
import { toLocalProblem, type Problem } from '../../../base/problems';
import type { MpqArchive } from '../archive';
import { readSectorLayout, sectorStart, storedLength, type SectorLayout } from '../sectorLayout';
import { Flag } from '../tables';
import { checksumSectorLength, chunkDigestsSize } from './bodies';

/** What is known about where an old block's data lies. */
export interface Measure {
  /** Covers all its data. Absent where it has none, or none that could ever be read. */
  extent?: Range;
  layout?: SectorLayout;
  /** Why it has no layout, where one was looked for. */
  fault?: Problem['code'];
}

/** The games never check stored sizes, so protectors fill them with noise. */
export function mayLie(archive: MpqArchive): boolean {
  return archive.mapGame !== undefined || archive.header.oddities.length > 0;
}

const clamped = ({ source }: MpqArchive, start: number, end: number): Range | undefined =>
  start < Math.min(end, source.size) ? { start, end: Math.min(end, source.size) } : undefined;

/** By the tables alone. */
export function claimedMeasure(archive: MpqArchive, entry: Entry): Measure {
  const { storedSize } = archive.directory.blockOf(entry);
  const end = entry.offset + storedSize + chunkDigestsSize(storedSize, archive.header.rawChunkSize);
  return { extent: clamped(archive, entry.offset, end), fault: entry.problem?.code };
}

export async function measure(archive: MpqArchive, source: ByteSource, entry: Entry): Promise<Measure> {
  const recipe = archive.recipe(entry);
  if (recipe.size === 0 && !(recipe.flags & Flag.patch && recipe.storedSize)) return {};
  const claimed = claimedMeasure(archive, entry).extent;
  try {
    const layout = await readSectorLayout(source, recipe);
    const last = layout.sectorCount - 1;
    const dataEnd =
      sectorStart(layout, last) + storedLength(layout, last) + (checksumSectorLength(layout) ?? 0);
    const end = Math.max(
      dataEnd,
      layout.start + (layout.offsets?.byteLength ?? 0),
      mayLie(archive) ? 0 : (claimed?.end ?? 0),
    );
    return { layout, extent: clamped(archive, Math.min(entry.offset, sectorStart(layout, 0)), end) };
  } catch (error) {
    const fault = toLocalProblem(error).code;
    if (!mayLie(archive)) return { fault, extent: claimed };
    if (fault !== 'keyUnknown') return { fault };
    // No sector is stored in more than its plain size, and each has an offset and perhaps a checksum.
    const most = recipe.size + (Math.ceil(recipe.size / recipe.sectorSize) + 1) * 8;
    return { fault, extent: clamped(archive, entry.offset, entry.offset + most) };
  }
}
