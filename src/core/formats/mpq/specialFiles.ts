import { applyName } from '../../archive/naming';
import { toByteString } from '../../io/bytes';
import { LIMITS } from '../../limits';
import { fail, problem, toLocalProblem } from '../../problems';
import type { MpqArchive } from './archive';
import { parseAttributes } from './attributes';
import { openMpqContent } from './content';
import type { Entry } from '../../archive/archive';
import { STARCRAFT_SCENARIO } from './detectGame';

const ALWAYS_TRIED = [
  '(listfile)',
  '(attributes)',
  '(signature)',
  '(user data)',
  '(patch_metadata)',
  STARCRAFT_SCENARIO,
];
/** Real archives have at most one listfile per locale. */
const MAX_LISTFILES = 16;
const UTF8_MARK = /^\xef\xbb\xbf/;

/** A damaged special file is marked and mentioned, and the archive opens without it. */
async function readSpecial(archive: MpqArchive, entry: Entry): Promise<Uint8Array | undefined> {
  try {
    const content = await openMpqContent(archive.source, archive.recipe(entry));
    if (content.size > LIMITS.unitBytes)
      fail('unitTooLarge', { found: content.size, limit: LIMITS.unitBytes });
    return await content.read(0, content.size);
  } catch (error) {
    entry.problem = toLocalProblem(error);
    archive.oddities.push(problem('oddSpecialFile', { name: entry.name ?? '' }));
    return undefined;
  }
}

function applyListfile(archive: MpqArchive, bytes: Uint8Array): number {
  const text = toByteString(bytes).replace(UTF8_MARK, '');
  const apply = (name: string): boolean =>
    name === '' || (name.length <= LIMITS.nameBytes && applyName(archive, name, 'listfile').length > 0);
  let missing = 0;
  for (const [line] of text.matchAll(/[^\r\n\0]+/g)) {
    // ";" separates names, but can also be part of one.
    if (apply(line)) continue;
    for (const name of line.split(';'))
      if (!apply(name) && !apply(name.replace(/^[ \t]+|[ \t]$/g, ''))) missing++;
  }
  return missing;
}

export async function loadSpecialFiles(archive: MpqArchive): Promise<void> {
  let missing = 0;
  for (const entry of applyName(archive, '(listfile)', 'builtin').slice(0, MAX_LISTFILES)) {
    const bytes = await readSpecial(archive, entry);
    if (bytes) missing += applyListfile(archive, bytes);
  }
  if (missing > 0) archive.oddities.push(problem('oddListedMissing', { total: missing }));
  for (const name of ALWAYS_TRIED) applyName(archive, name, 'builtin');

  const [entry] = archive.find('(attributes)');
  const bytes = entry && (await readSpecial(archive, entry));
  if (!bytes) return;
  const blockCount = archive.directory.blocks.length;
  archive.attributes = parseAttributes(bytes, blockCount);
  if (!archive.attributes) archive.oddities.push(problem('oddSpecialFile', { name: '(attributes)' }));
  else if (archive.attributes.length < blockCount - 1) archive.oddities.push(problem('oddShortAttributes'));
}
