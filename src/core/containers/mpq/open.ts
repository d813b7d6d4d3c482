import { hasMagic } from '../../base/bytes';
import { Cursor } from '../../base/cursor';
import { decodeText } from '../../base/text';
import { fail, problem, ReliquaryError, toLocalProblem, type Problem } from '../../base/problems';
import { MpqArchive } from './archive';
import { Directory, type Tables } from './directory';
import {
  credibleVersion,
  filePosition,
  HEADER_SIZES,
  MAP_PREFIX_MAGIC,
  parseHeader,
  USER_DATA_MAGIC,
  type MpqHeader,
} from './header';
import { headerCandidates, type HeaderCandidate } from './headerSearch';
import { judgeStructure } from './oddities';
import { TableReader } from './readTables';
import { loadSpecialFiles } from './specialFiles';
import { openByEitherPair } from './tablePairs';
import type { Opening } from '../../contracts/container';
import { words as containerWords } from '../shared/words';

/** Each try may read tables as large as the file, so a file full of headers must not get a try for each. */
const MAX_TABLE_READS = 16;

interface Search extends Opening {
  decoys: number[];
  tableReads: number;
}

function cutShort(expected: number, found: number): Problem {
  return problem(containerWords.cutShort, { expected, found });
}

function checkTablesInside(header: MpqHeader, fileSize: number): void {
  const outside = Object.values(header.tables).some((table) => {
    // Version 1 uses as much of a table as is there.
    const needed = header.version === 1 ? Math.min(1, table.storedSize) : table.storedSize;
    return filePosition(header, table.offset, fileSize) + needed > fileSize;
  });
  if (!outside) return;
  const expected = header.position + header.archiveSize;
  if (expected > fileSize) throw new ReliquaryError(cutShort(expected, fileSize));
  fail(containerWords.tablesOutside);
}

async function readTables(reader: TableReader, header: MpqHeader): Promise<Tables> {
  const extended = header.tables.hash && header.tables.block ? undefined : await reader.extended();
  if (extended) return { extended, blocks: extended.blocks };
  // The classic tables know about locales, so they lead where both pairs exist. The others are only checked.
  if (header.version === 4) for (const table of ['HET', 'BET'] as const) await reader.stored(table);
  return reader.classic();
}

function mapTitleOf(head: Uint8Array): string | undefined {
  if (!hasMagic(head, MAP_PREFIX_MAGIC)) return undefined;
  return decodeText(new Cursor(Uint8Array.of(...head, 0), 8).zeroTerminated(), 'utf-8');
}

async function openByTables(
  search: Search,
  candidate: HeaderCandidate,
  header: MpqHeader,
): Promise<MpqArchive> {
  const { source, head, games, decoys } = search;
  checkTablesInside(header, source.size);

  search.tableReads++;
  const reader = new TableReader(source, header);
  await reader.checkHeaderDigest(candidate.bytes);
  const tables = await readTables(reader, header);

  const end = header.position + header.archiveSize;
  const mapTitle = mapTitleOf(head);
  const directory = new Directory(header, source.size, tables, {
    games,
    hasMapPrefix: mapTitle !== undefined,
  });
  const archive = new MpqArchive(search, header, directory, {
    mapTitle,
    decoys: [...decoys],
    userDataSize: candidate.userDataSize,
    strongSignature: hasMagic(await source.read(end, 4), 'NGIS'),
  });

  if (directory.cutShort) archive.faults.push(cutShort(end, source.size));
  archive.faults.push(...reader.digestFaults);
  judgeStructure(archive);
  return archive;
}

async function openAsVersion(
  search: Search,
  candidate: HeaderCandidate,
  version: number,
): Promise<MpqArchive> {
  const headerEnd = candidate.position + HEADER_SIZES[version];
  if (headerEnd > search.source.size) throw new ReliquaryError(cutShort(headerEnd, search.source.size));
  const header = parseHeader(candidate.bytes, candidate.position, version);
  return openByEitherPair(header, (tried) => openByTables(search, candidate, tried));
}

async function openCandidate(search: Search, candidate: HeaderCandidate): Promise<MpqArchive> {
  const version = candidate.bytes.length < HEADER_SIZES[1] ? 1 : credibleVersion(candidate.bytes);
  try {
    return await openAsVersion(search, candidate, version);
  } catch (error) {
    // A map is version 1 whatever its header says, even where the lie is a credible one.
    const asMap = version > 1 ? await openAsVersion(search, candidate, 1).catch(() => undefined) : undefined;
    if (asMap?.mapGame) return asMap;
    throw error;
  }
}

function lostItsSlots({ directory: { junkSlots, slots, blocks } }: MpqArchive): boolean {
  return junkSlots > 0 || (slots?.length === 0 && blocks.length > 0);
}

async function findArchive(search: Search): Promise<MpqArchive | undefined> {
  let empty: MpqArchive | undefined;
  let doubtful: MpqArchive | undefined;
  let refusal: Problem | undefined;
  for await (const candidate of headerCandidates(search.source, search.head)) {
    try {
      const archive = await openCandidate(search, candidate);
      if (archive.entries.length === 0) empty ??= archive;
      // The games pass over a header that fails its MD5. Where no other follows, it is still the best there is.
      else if (archive.faults.some(({ values }) => values?.table === 'header')) doubtful ??= archive;
      else return archive;
    } catch (error) {
      const reason = toLocalProblem(error);
      refusal ??= reason;
    }
    search.decoys.push(candidate.position);
    if (search.tableReads >= MAX_TABLE_READS) break;
  }
  if (doubtful) return doubtful;
  if (refusal) throw new ReliquaryError(refusal);
  if (empty?.directory.cutShort) throw new ReliquaryError(empty.faults[0]);
  if (empty && lostItsSlots(empty)) fail(containerWords.badTable, { table: 'hash' });
  return empty;
}

/** A prefix with nothing behind it is the start of a download. */
function checkLonePrefix(head: Uint8Array, fileSize: number): void {
  const userData = hasMagic(head, USER_DATA_MAGIC) && head.length >= 12;
  const headerAt = userData ? new Cursor(head, 8).u32() : hasMagic(head, MAP_PREFIX_MAGIC) ? 512 : -Infinity;
  const needed = headerAt + HEADER_SIZES[1];
  if (needed > fileSize) throw new ReliquaryError(cutShort(needed, fileSize));
}

export async function openMpq(opening: Opening): Promise<MpqArchive | undefined> {
  const archive = await findArchive({ ...opening, decoys: [], tableReads: 0 });
  if (archive) await loadSpecialFiles(archive);
  else checkLonePrefix(opening.head, opening.source.size);
  return archive;
}
