import { problem, type Problem } from '../../base/problems';
import type { MpqArchive } from './archive';
import { filePosition, HEADER_SIZES } from './header';

/** What a protector or a careless tool did to the header and tables. */
export function structuralOddities({ header, directory, source, surroundings }: MpqArchive): Problem[] {
  const oddities = [...header.oddities];
  const spans = Object.values(header.tables)
    .filter((table) => table.storedSize > 0)
    .map((table) => {
      const start = filePosition(header, table.offset, source.size);
      return { start, end: start + table.storedSize };
    });
  const all = [...spans, { start: header.position, end: header.position + HEADER_SIZES[header.version] }];
  const { slotCount, archiveSize } = header;
  const checks: [boolean, Problem][] = [
    [surroundings.decoys.length > 0, problem('oddDecoyHeaders', { total: surroundings.decoys.length })],
    [
      archiveSize > source.size || archiveSize < HEADER_SIZES[1],
      problem('oddArchiveSize', { size: archiveSize }),
    ],
    [spans.some(({ start }) => start < header.position), problem('oddTableBeforeHeader')],
    [spans.some(({ end }) => end > source.size), problem('oddTablePastEnd')],
    [
      all.some((a) => all.some((b) => a !== b && a.start < b.end && b.start < a.end)),
      problem('oddTablesOverlap'),
    ],
    [(slotCount & (slotCount - 1)) !== 0, problem('oddSlotCount', { slots: slotCount })],
    [directory.junkSlots > 0, problem('oddJunkSlots', { total: directory.junkSlots })],
    [directory.sharedSlots > 0, problem('oddSharedBlocks', { total: directory.sharedSlots })],
  ];
  return [...oddities, ...checks.filter(([found]) => found).map(([, oddity]) => oddity)];
}
