import { toByteString } from '../../base/bytes';
import { LIMITS } from '../../base/limits';
import { isTooDeep } from '../../base/paths';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import { chunksOf, type ByteSource } from '../../base/source';
import type { Archive, Entry } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import { words as containerWords, words as sharedWords } from '../shared/words';
import type { MpqArchive } from './archive';
import { parseAttributes } from './attributes';
import { openMpqContent } from './content';
import { mpqProfileOf } from './profile';
import { garbledNames, MOST_COMPARED_HASHES } from './tableDamage';
import { words } from './words';

const UTF8_MARK = /^\xef\xbb\xbf/;
const LINE_ENDS = ['\r', '\n', '\0'];
const UNPADDED = /[^ \t](.*[^ \t])?/s;

/** Gives an archive's entries the names in its listfiles, a chunk at a time. */
class ListfileNames {
  private missing = 0;
  private readonly firstMissing: string[] = [];
  private tooLong = 0;
  private tooDeep = 0;
  private bytes = 0;
  private lookups = 0;

  constructor(private readonly archive: Archive) {}

  async applyAll(content: ByteSource): Promise<void> {
    const limit = Math.min(
      LIMITS.unitBytes,
      LIMITS.spareListfileBytes + this.archive.entries.length * LIMITS.nameBytes,
    );
    this.bytes += content.size;
    if (this.bytes > limit) fail(words.listfileTooLarge, { found: this.bytes, limit });
    let rest: string | undefined;
    for await (const chunk of chunksOf(content)) {
      const text: string =
        rest === undefined ? toByteString(chunk).replace(UTF8_MARK, '') : rest + toByteString(chunk);
      let end = Math.max(...LINE_ENDS.map((mark) => text.lastIndexOf(mark))) + 1;
      if (text.length - end > LIMITS.nameBytes) end = Math.max(end, text.lastIndexOf(';') + 1);
      this.applyLines(text.slice(0, end));
      // This much is enough for the name to count as too long.
      rest = text.slice(end, end + LIMITS.nameBytes + 1);
    }
    this.applyLines(rest ?? '');
  }

  faults(): Problem[] {
    return garbledNames(this.archive, ['(listfile)', ...this.firstMissing]);
  }

  oddities(): Problem[] {
    const oddities: Problem[] = [];
    if (this.missing > 0) oddities.push(problem(sharedWords.oddListedMissing, { total: this.missing }));
    if (this.tooLong > 0)
      oddities.push(problem(sharedWords.oddLongNames, { total: this.tooLong, limit: LIMITS.nameBytes }));
    if (this.tooDeep > 0)
      oddities.push(problem(sharedWords.deepNames, { total: this.tooDeep, limit: LIMITS.folderDepth }));
    return oddities;
  }

  private applyLines(text: string): void {
    for (const line of text.match(/[^\r\n\0]+/g) ?? []) {
      // ";" separates names, but can also be part of one.
      if (!line.includes(';')) this.applyPadded(line);
      else if (!this.apply(line)) for (const [name] of line.matchAll(/[^;]+/g)) this.applyPadded(name);
    }
  }

  private applyPadded(name: string): void {
    if (name.length > LIMITS.nameBytes) return void this.tooLong++;
    if (isTooDeep(name)) return void this.tooDeep++;
    if (this.apply(name)) return;
    const bare = UNPADDED.exec(name)?.[0];
    if (!bare || (bare !== name && this.apply(bare))) return;
    if (this.missing++ < MOST_COMPARED_HASHES) this.firstMissing.push(bare);
  }

  private apply(name: string): boolean {
    const limit = LIMITS.spareListfileNames + 4 * this.archive.entries.length;
    if (++this.lookups > limit) fail(words.listfileTooLong, { limit });
    return (
      name.length <= LIMITS.nameBytes &&
      !isTooDeep(name) &&
      applyName(this.archive, name, 'listfile').length > 0
    );
  }
}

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
