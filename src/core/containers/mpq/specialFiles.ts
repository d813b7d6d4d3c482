import type { Entry } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import type { ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail, problem, toLocalProblem } from '../../base/problems';
import type { MpqArchive } from './archive';
import { parseAttributes } from './attributes';
import { openMpqContent } from './content';
import { ListfileNames } from './listfile';
import { mpqProfileOf } from './profile';
import { words as containerWords } from '../shared/words';
import { words } from './words';

const ALWAYS_TRIED = ['(listfile)', '(attributes)', '(signature)', '(user data)', '(patch_metadata)'];
/** Real archives have at most one listfile per locale. */
const MAX_LISTFILES = 16;
/** Twice what all its arrays need per block; no more of (attributes) is read. */
const ATTRIBUTE_BYTES_PER_BLOCK = 64;

/** A damaged special file is marked and mentioned, and the archive opens without it. */
async function readSpecial(
  archive: MpqArchive,
  entry: Entry,
  read: (content: ByteSource) => Promise<void>,
): Promise<void> {
  try {
    await read(await openMpqContent(archive.source, archive.recipe(entry)));
  } catch (error) {
    entry.problem = toLocalProblem(error);
    archive.oddities.push(problem(containerWords.oddSpecialFile, { name: entry.name ?? '' }));
  }
}

function checkUnitSize(found: number): void {
  if (found > LIMITS.unitBytes) fail(containerWords.unitTooLarge, { found, limit: LIMITS.unitBytes });
}

async function loadListfiles(archive: MpqArchive): Promise<void> {
  const listfiles = applyName(archive, '(listfile)', 'builtin').slice(0, MAX_LISTFILES);
  const names = new ListfileNames(archive);
  for (const entry of new Map(listfiles.map((each) => [each.block, each])).values()) {
    await readSpecial(archive, entry, (content) => names.applyAll(content));
  }
  archive.oddities.push(...names.oddities());
  if (archive.faults.length === 0) archive.faults.push(...names.faults());
}

async function loadAttributes(archive: MpqArchive, content: ByteSource): Promise<void> {
  const blockCount = archive.directory.blocks.length;
  const length = Math.min(content.size, (blockCount + 1) * ATTRIBUTE_BYTES_PER_BLOCK);
  checkUnitSize(length);
  archive.attributes = parseAttributes(await content.read(0, length), blockCount);
  if (!archive.attributes)
    archive.oddities.push(problem(containerWords.oddSpecialFile, { name: '(attributes)' }));
  else if (archive.attributes.length < blockCount - 1)
    archive.oddities.push(problem(words.oddShortAttributes));
}

export async function loadSpecialFiles(archive: MpqArchive): Promise<void> {
  await loadListfiles(archive);
  const mapFiles = (archive.mapGame && mpqProfileOf(archive.mapGame).maps!.alwaysNamed) ?? [];
  for (const name of [...ALWAYS_TRIED, ...mapFiles]) applyName(archive, name, 'builtin');
  const [entry] = archive.find('(attributes)');
  if (entry) await readSpecial(archive, entry, (content) => loadAttributes(archive, content));
}
