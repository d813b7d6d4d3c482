import { problem, toLocalProblem, type Problem } from '../../base/problems';
import type { MpqArchive } from './archive';
import { HEADER_SIZES, type MpqHeader, type TableName } from './header';
import { words } from './words';
import { words as containerWords } from '../shared/words';

const PAIRS: TableName[][] = [
  ['hash', 'block', 'high-block'],
  ['HET', 'BET'],
];

/** Whether a table's place is outside the file or taken by something else. A damaged table has a place of its own. */
function isMisplaced(
  name: TableName,
  { tables }: MpqHeader,
  { header, entries, source }: MpqArchive,
): boolean {
  if (!tables[name]) return false;
  const start = header.position + tables[name].offset;
  const end = start + tables[name].storedSize;
  const overlaps = (offset: number, size: number): boolean => offset < end && start < offset + size;
  return (
    end > source.size ||
    overlaps(header.position, HEADER_SIZES[header.version]) ||
    Object.values(header.tables).some(({ offset, storedSize }) =>
      overlaps(header.position + offset, storedSize),
    ) ||
    entries.some(({ offset, storedSize }) => overlaps(offset, storedSize))
  );
}

interface Attempt {
  /** Absent where it has no entries. */
  archive?: MpqArchive;
  faults: readonly Problem[];
}

async function attempt(opening: Promise<MpqArchive>): Promise<Attempt> {
  try {
    const archive = await opening;
    return archive.entries.length > 0
      ? { archive, faults: archive.faults }
      : { faults: [problem(containerWords.badTable, { table: 'hash' })] };
  } catch (error) {
    return { faults: [toLocalProblem(error)] };
  }
}

/** Later versions may describe their files twice. The games need only one pair of tables, so protectors spoil the other. */
export async function openByEitherPair(
  header: MpqHeader,
  open: (header: MpqHeader) => Promise<MpqArchive>,
): Promise<MpqArchive> {
  const asGiven = open(header);
  if (!PAIRS.every(([first, second]) => header.tables[first] && header.tables[second])) return asGiven;
  const first = await attempt(asGiven);
  if (first.faults.length === 0 || first.faults[0].code === 'cutShort') return asGiven;

  for (const pair of PAIRS) {
    const kept = Object.entries(header.tables).filter(([name]) => !pair.includes(name as TableName));
    const { archive, faults } = await attempt(open({ ...header, tables: Object.fromEntries(kept) }));
    if (!archive || faults.length > 0) continue;
    if (pair.some((name) => isMisplaced(name, header, archive)))
      archive.oddities.push(problem(words.junkTablePlaces, { junk: pair.slice(0, 2).join(', ') }));
    else archive.faults.push(...first.faults);
    return archive;
  }
  return asGiven;
}
