import { MAX_U32, reviewSizes } from '../../shared/writing/limits';
import { noteUnlistedFiles, specialFile } from '../../shared/writing/listing';
import { refuse } from '../../shared/writing/limits';
import type { SavePlan } from '../../../contracts/writer';
import { problem } from '../../../base/problems';
import type { MpqArchive } from '../archive';
import { Flag } from '../tables';
import { MAX_TITLE_BYTES } from './header';
import { mayLie } from './measure';
import { storageOf } from './profiles';
import { maxSlotsOf } from './tables';
import { mpqProfileOf } from '../profile';
import { words } from './words';
import { words as containerWords } from '../../shared/words';

type Plan = SavePlan<MpqArchive>;

export function maxBytesOf({ archive, game }: Plan): number {
  return mpqProfileOf(game).maxBytes ?? (archive.header.version === 1 ? MAX_U32 : 2 ** 48);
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
      problem(words.tooManyForGame, { found: files.length, limit: maxSlotsOf(plan) }),
    );
  const title = new TextEncoder().encode(options.mapTitle);
  if (title.length > MAX_TITLE_BYTES || title.includes(0))
    refuse(plan, options.fileName, problem(words.titleTooLong, { limit: MAX_TITLE_BYTES }));
  for (const { path, entry, content, newName } of files) {
    const isLocked =
      !content &&
      newName !== undefined &&
      entry?.problem &&
      archive.directory.blockOf(entry).flags & Flag.encrypted;
    if (isLocked) refuse(plan, path, problem(words.renameUnreadable, { name: path }));
  }
}

function reviewVersion({ archive: { version }, game, review }: Plan): void {
  const { versions } = mpqProfileOf(game);
  if (!versions.includes(version))
    review.warnings.push(problem(words.versionNotForGame, { version, versions: versions.join(', ') }));
}

function reviewReplacements({ archive, files, review, vacated }: Plan): void {
  const changed = new Set([...vacated, ...files.filter((file) => file.content).map((file) => file.entry)]);
  for (const { path: name, entry, content, newName } of files) {
    if (!content || !entry?.rawName || newName !== undefined) continue;
    const others = archive.find(entry.rawName).filter((other) => !changed.has(other));
    if (entry.shadowed && others.some((other) => other.locale === entry.locale && !other.shadowed))
      review.warnings.push(problem(words.replacedDuplicate, { name }));
    else if (others.some((other) => other.locale !== entry.locale))
      review.notes.push(problem(words.otherLocalesKept, { name }));
    if (entry.role === 'patch') review.notes.push(problem(words.patchBecomesFile, { name }));
  }
}

export function reviewMpq(plan: Plan): void {
  const { archive, options, review, vacated } = plan;
  reviewLimits(plan);
  reviewVersion(plan);
  reviewReplacements(plan);
  noteUnlistedFiles(plan);
  if (options.onlyChanges) {
    if (vacated.length > 0 && !mpqProfileOf(plan.game).honoursDeletions)
      review.warnings.push(problem(containerWords.patchCannotDelete, { total: vacated.length }));
    return;
  }
  if (archive.faults.some(({ code }) => code === 'cutShort'))
    review.warnings.push(problem(words.savingCutShort));
  if (archive.surroundings.strongSignature || specialFile(plan, '(signature)'))
    review.notes.push(problem(words.signatureDropped));
}
