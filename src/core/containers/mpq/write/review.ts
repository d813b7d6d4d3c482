import { baseName } from '../../../base/paths';
import { MAX_U32, reviewSizes } from '../../writing/limits';
import { noteUnlistedFiles, specialFile } from '../../writing/listing';
import { refuse } from '../../../operations/save/plan';
import type { SavePlan } from '../../../contracts/writer';
import { problem } from '../../../base/problems';
import type { MpqArchive } from '../archive';
import { Flag } from '../tables';
import { MAX_TITLE_BYTES } from './header';
import { mayLie } from './measure';
import { PROFILES, storageOf } from './profiles';
import { maxSlotsOf } from './tables';

type Plan = SavePlan<MpqArchive>;

const WOW_PATCH =
  /^patch(-(en(US|GB|CN|TW)|deDE|frFR|es(ES|MX)|ruRU|koKR|zh(CN|TW)|pt(BR|PT)|itIT))?(-.)?\.mpq$/i;
const WOW_BASE =
  /^((base|common|expansion|lichking|locale|speech|backup)(-\w+)*|dbc|fonts|interface|misc|model|sound|terrain|texture|wmo)\.mpq$/i;
const DIABLO2_TABLE = /^data\/global\/excel\/[^/]+\.txt$/i;
const STARCRAFT2_FILE = /\.(sc2\w+|s2ma|storm\w+)$/i;

export function maxBytesOf({ archive, game }: Plan): number {
  return PROFILES[game].maxBytes ?? (archive.header.version === 1 ? MAX_U32 : 2 ** 48);
}

function leastSize(plan: Plan): number {
  const keptBlocks = new Map<number, number>();
  let size = 0;
  for (const file of plan.files) {
    if (file.content) size += storageOf(plan, file).packing.codec === 'stored' ? file.size : 0;
    else if (!mayLie(plan.archive) && !file.entry!.problem)
      keptBlocks.set(file.entry!.block, file.entry!.storedSize);
  }
  return [...keptBlocks.values()].reduce((sum, stored) => sum + stored, size);
}

function reviewLimits(plan: Plan): void {
  const { archive, options, files } = plan;
  reviewSizes(plan, leastSize(plan), {
    archive: maxBytesOf(plan),
    file: Math.min(maxBytesOf(plan), MAX_U32),
  });
  if (files.length > maxSlotsOf(plan))
    refuse(
      plan,
      options.fileName,
      problem('tooManyForGame', { found: files.length, limit: maxSlotsOf(plan) }),
    );
  const title = new TextEncoder().encode(options.mapTitle);
  if (title.length > MAX_TITLE_BYTES || title.includes(0))
    refuse(plan, options.fileName, problem('titleTooLong', { limit: MAX_TITLE_BYTES }));
  for (const { path, entry, content, newName } of files) {
    const isLocked =
      !content &&
      newName !== undefined &&
      entry?.problem &&
      archive.directory.blockOf(entry).flags & Flag.encrypted;
    if (isLocked) refuse(plan, path, problem('renameUnreadable', { name: path }));
  }
}

function reviewGameTraps(plan: Plan): void {
  const { archive, options, game, review, files } = plan;
  const { version } = archive.header;
  const name = baseName(options.fileName);
  const versions = PROFILES[game === 'other' && STARCRAFT2_FILE.test(name) ? 'starcraft2' : game].versions;
  if (!versions.includes(version))
    review.warnings.push(problem('versionNotForGame', { version, versions: versions.join(', ') }));
  if ((game === 'wow1' || game === 'wow2') && !WOW_PATCH.test(name) && !WOW_BASE.test(name)) {
    // Under any other name it is plainly a working copy.
    const isMeantToLoad = options.onlyChanges || /^patch/i.test(name);
    (isMeantToLoad ? review.warnings : review.notes).push(problem('wowPatchName', { name }));
  }
  if (game !== 'diablo2') return;
  if (files.some((file) => file.content && DIABLO2_TABLE.test(file.path)))
    review.notes.push(problem('diablo2Txt'));
  if (specialFile(plan, '(attributes)')) review.notes.push(problem('diablo2Attributes'));
}

function reviewReplacements({ archive, files, review, vacated }: Plan): void {
  const changed = new Set([...vacated, ...files.filter((file) => file.content).map((file) => file.entry)]);
  for (const { path: name, entry, content, newName } of files) {
    if (!content || !entry?.rawName || newName !== undefined) continue;
    const others = archive.find(entry.rawName).filter((other) => !changed.has(other));
    if (entry.shadowed && others.some((other) => other.locale === entry.locale && !other.shadowed))
      review.warnings.push(problem('replacedDuplicate', { name }));
    else if (others.some((other) => other.locale !== entry.locale))
      review.notes.push(problem('otherLocalesKept', { name }));
    if (entry.role === 'patch') review.notes.push(problem('patchBecomesFile', { name }));
  }
}

export function reviewMpq(plan: Plan): void {
  const { archive, options, review, vacated } = plan;
  reviewLimits(plan);
  reviewGameTraps(plan);
  reviewReplacements(plan);
  noteUnlistedFiles(plan);
  if (options.onlyChanges) {
    if (vacated.length > 0 && !PROFILES[plan.game].honoursDeletions)
      review.warnings.push(problem('patchCannotDelete', { total: vacated.length }));
    return;
  }
  if (archive.faults.some(({ code }) => code === 'cutShort')) review.warnings.push(problem('savingCutShort'));
  if (archive.surroundings.strongSignature || specialFile(plan, '(signature)'))
    review.notes.push(problem('signatureDropped'));
}
