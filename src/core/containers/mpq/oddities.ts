import { problem, type Problem } from '../../base/problems';
import type { MpqArchive } from './archive';
import { filePosition, HEADER_SIZES } from './header';
import { mpqProfileOf } from './profile';
import { hasPlantedSlots, tableDamage } from './tableDamage';
import { words as containerWords } from '../shared/words';
import { words } from './words';

/** What a protector or a careless tool did to the header and tables. */
function headerOddities({ header, source, surroundings }: MpqArchive): Problem[] {
  const spans = Object.values(header.tables)
    .filter((table) => table.storedSize > 0)
    .map((table) => {
      const start = filePosition(header, table.offset, source.size);
      return { start, end: start + table.storedSize };
    });
  const all = [...spans, { start: header.position, end: header.position + HEADER_SIZES[header.version] }];
  const { slotCount, archiveSize } = header;
  const checks: [boolean, Problem][] = [
    [surroundings.decoys.length > 0, problem(words.oddDecoyHeaders, { total: surroundings.decoys.length })],
    [
      archiveSize > source.size || archiveSize < HEADER_SIZES[1],
      problem(containerWords.oddArchiveSize, { size: archiveSize }),
    ],
    [spans.some(({ start }) => start < header.position), problem(words.oddTableBeforeHeader)],
    [spans.some(({ end }) => end > source.size), problem(words.oddTablePastEnd)],
    [
      all.some((a) => all.some((b) => a !== b && a.start < b.end && b.start < a.end)),
      problem(words.oddTablesOverlap),
    ],
    [(slotCount & (slotCount - 1)) !== 0, problem(words.oddSlotCount, { slots: slotCount })],
  ];
  return [...header.oddities, ...checks.filter(([found]) => found).map(([, oddity]) => oddity)];
}

/** Protectors fill a map's free slots with junk, or spoil every record but those that the game needs. */
function isProtectedMap({ directory, mapGame }: MpqArchive): boolean {
  const { slots, blocks, entries, junkSlots } = directory;
  if (!mapGame || !slots || junkSlots === 0) return false;
  const needed = mpqProfileOf(mapGame).maps!.alwaysNamed?.flatMap((name) => directory.find(name)) ?? [];
  const sound = entries.filter((entry) => !entry.problem);
  return (
    (sound.length > 0 && sound.every((entry) => needed.includes(entry))) || hasPlantedSlots(slots, blocks)
  );
}

function damageOf(archive: MpqArchive): Problem[] {
  const { header, directory } = archive;
  const { slots, blocks, entries } = directory;
  // Decoys have blocks of their own, and a save keeps them.
  const junkSlots = directory.junkSlots - entries.filter((entry) => entry.decoy).length;
  if (directory.cutShort || isProtectedMap(archive)) return [];
  const tableBytes = Object.values(header.tables).reduce((sum, table) => sum + table.storedSize, 0);
  const dataBytes = header.archiveSize - HEADER_SIZES[header.version] - tableBytes;
  return tableDamage({ slots, blocks, entries, junkSlots, dataBytes });
}

/** Notes what is odd about the header and the tables, and what is damaged. */
export function judgeStructure(archive: MpqArchive): void {
  const { oddities, faults, directory } = archive;
  oddities.push(...headerOddities(archive));
  // Where a protector has been at the header, stray slots and dead space say nothing.
  if (oddities.length === 0) faults.push(...damageOf(archive));
  if (directory.junkSlots > 0)
    oddities.push(problem(containerWords.oddJunkSlots, { total: directory.junkSlots }));
  if (directory.sharedSlots > 0)
    oddities.push(problem(words.oddSharedBlocks, { total: directory.sharedSlots }));
}
